# The library as WebAssembly with its ES module, and the tools that check all our JavaScript.

WASM_TARGET ?= --target=wasm32-wasi --sysroot=/usr
WASM_CC     ?= clang $(WASM_TARGET)
WASM_CFLAGS ?= -O2
WASM_FLAGS   = -std=c11 $(WARNINGS) -Iinclude -Ilib -fvisibility=hidden -mbulk-memory $(WASM_CFLAGS)
WASM_OBJ    := $(LIB_OBJ:$B/%=$B/wasm/%) $B/wasm/bindings/js/callbacks.o

# The stack lies below the data, so that to overflow it traps. Memory stops at 2 GiB, so that no
# address reaches JavaScript as a negative number.
WASM_LINK = -mexec-model=reactor -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all \
            -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648

JS_FOLDERS := bindings/js tools/js tests/everywhere
JS_SOURCES := $(wildcard bindings/js/wargame/*.js)
JS_FILES   := $(JS_SOURCES:bindings/js/wargame/%=$B/js/%) $B/js/wargame.wasm

NODE_TOOLS := $B/node/ready
TSC         = $B/node/node_modules/.bin/tsc
ESLINT      = $B/node/node_modules/.bin/eslint --config $B/node/eslint.config.js --max-warnings 0
PRETTIER    = $B/node/node_modules/.bin/prettier --config tools/js/prettier.json --log-level warn

# Other builds of Node bring their own npm, and conflict with Debian's.
NODE_PACKAGES = $(if $(shell command -v npm),,nodejs npm)
PACKAGES_js   = clang lld wasi-libc libclang-rt-dev-wasm32

PACKAGES_js-package = $(PACKAGES_js) $(NODE_PACKAGES)
PACKAGES_check-js   = $(PACKAGES_js-package)
PACKAGES_check-js-frameworks = $(PACKAGES_js-package) chromium
PACKAGES_lint-js    = $(PACKAGES_js-package) clang-tidy

.PHONY: js js-package check-js check-js-frameworks lint-js format-js clean-js
js: $(JS_FILES) $B/js/package.json

# What `npm pack` packs. It must lie under package.json.
js-package: $(JS_FILES) $B/js-types/index.d.ts
	@rm -rf bindings/js/build && mkdir bindings/js/build
	@cp $(JS_FILES) $B/js-types/*.d.ts LICENSE bindings/js/build

check-js: js $B/js-types/index.d.ts
	WARGAME_JS="$(abspath $B/js)" TSC="$(abspath $(TSC))" \
	    node --test --test-reporter=spec bindings/js/test/*.test.js

check-js-frameworks: js-package
	BUILD="$(abspath $B)" node --test --test-reporter=spec bindings/js/test/frameworks/frameworks.js

# To write the declarations, tsc checks the types.
lint-js: $B/js-types/index.d.ts
	$(CLANG_TIDY) --quiet bindings/js/callbacks.c -- $(WASM_TARGET) $(WASM_FLAGS) -Werror
	$(ESLINT) $(JS_FOLDERS)
	$(PRETTIER) --check $(JS_FOLDERS)

format-js: $(NODE_TOOLS)
	$(PRETTIER) --write $(JS_FOLDERS)

clean: clean-js
clean-js:
	rm -rf bindings/js/build

C_FILES += bindings/js/callbacks.c

$B/wasm/%.o: %.c
	$(call say,WASM) $(WASM_CC) $(WASM_FLAGS) -MMD -MP -c $< -o $@

$B/wasm/texts/%.o: $B/texts/%.c
	$(call say,WASM) $(WASM_CC) $(WASM_FLAGS) -MMD -MP -c $< -o $@

$B/js/wargame.wasm: $(WASM_OBJ)
	$(call say,LINK) $(WASM_CC) $(WASM_LINK) $^ -o $@

$B/js/%.js: bindings/js/wargame/%.js
	@mkdir -p $(@D) && cp $< $@

# Without it, Node 18 takes the modules for CommonJS.
$B/js/package.json:
	@mkdir -p $(@D) && echo '{"type": "module"}' > $@

$B/js-types/index.d.ts: $(JS_SOURCES) $(NODE_TOOLS) bindings/js/tsconfig.json tools/js/tsconfig.json
	$(call say,TSC,$(@D)) rm -f $(@D)/* && $(TSC) -p bindings/js --outDir $(@D)

$(NODE_TOOLS): $(addprefix tools/js/,package.json package-lock.json eslint.config.js)
	$(call say,NPM,$(@D)) cp $^ $(@D) && cd $(@D) && npm ci --silent --ignore-scripts
	@touch $@

-include $(WASM_OBJ:.o=.d)
