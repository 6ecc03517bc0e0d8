# The Rust crate. Its tests link the library that make has built, through pkg-config; the bundled
# build is tested by check-everywhere.

CARGO ?= cargo
CRATE  = --manifest-path bindings/rust/Cargo.toml
RUST_PC := $B/rust-pkgconfig/wargame.pc
RUST_ENV = CARGO_TARGET_DIR="$(abspath $B/rust)" CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 \
    CARGO_TERM_QUIET=true PKG_CONFIG_PATH="$(abspath $(dir $(RUST_PC)))" \
    LD_LIBRARY_PATH="$(abspath $B)"

# Debian 12's plain cargo is too old to fetch crates without cloning their whole index.
RUST_PACKAGES       = $(if $(shell command -v $(CARGO)),,cargo-web rust-web-clippy rustfmt-web)
PACKAGES_check-rust = $(RUST_PACKAGES)
PACKAGES_lint-rust  = $(RUST_PACKAGES)

.PHONY: check-rust lint-rust format-rust
check-rust: $(RUST_PC)
	$(RUST_ENV) $(CARGO) test $(CRATE) --no-default-features

# Clippy links nothing, so the bundled C need only be preprocessed.
lint-rust:
	$(CARGO) fmt $(CRATE) --check
	$(RUST_ENV) CFLAGS=-E $(CARGO) clippy $(CRATE) --all-targets -- -D warnings
	$(RUST_ENV) CFLAGS=-E RUSTDOCFLAGS='-D warnings' $(CARGO) doc $(CRATE) --no-deps

format-rust:
	$(CARGO) fmt $(CRATE)

$(RUST_PC): tools/packaging/wargame.pc.in $B/$(LINK_NAME)
	@mkdir -p $(@D)
	@$(call write_pc,"$(CURDIR)" "$(abspath $B)" "$(CURDIR)/include") > $@
