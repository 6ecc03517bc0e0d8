# The web page: examples/web with the JavaScript binding, as static files in $B/web.

PORT ?= 8000

WEB_SOURCES := $(filter-out examples/web/test/%,$(call find,examples/web,%.html %.css %.js %.svg))
WEB_FILES   := $(WEB_SOURCES:examples/web/%=$B/web/%) $(JS_FILES:$B/js/%=$B/web/wargame/%)

PACKAGES_web-files     = $(PACKAGES_js)
PACKAGES_web           = $(PACKAGES_js) python3
PACKAGES_check-web     = $(PACKAGES_web) $(NODE_PACKAGES) chromium
PACKAGES_check-firefox = $(PACKAGES_web) $(NODE_PACKAGES) firefox-esr
PACKAGES_lint-web      = $(NODE_PACKAGES)

.PHONY: web web-files check-web check-firefox lint-web format-web
web-files: $(WEB_FILES)

web: $(WEB_FILES)
	@echo 'Play at http://127.0.0.1:$(PORT)/ (Ctrl-C stops; PORT=... picks another port)'
	@$(PYTHON) -m http.server --bind 127.0.0.1 --directory $B/web $(PORT)

WEB_TEST = BUILD=$(abspath $B) PYTHON=$(PYTHON) node --test --test-reporter=spec

check-web check-firefox: $(WEB_FILES) $B/web/package.json $B/wargame $(NODE_TOOLS)

check-web:
	$(WEB_TEST) examples/web/test/all.js

check-firefox:
	$(WEB_TEST) examples/web/test/firefox.js

lint-web: $(NODE_TOOLS)
	$(TSC) -p examples/web
	$(ESLINT) examples/web
	$(PRETTIER) --check examples/web

format-web: $(NODE_TOOLS)
	$(PRETTIER) --write examples/web

$B/web/wargame/%: $B/js/%
	@mkdir -p $(@D) && cp $< $@

$B/web/%: examples/web/%
	@mkdir -p $(@D) && cp $< $@
