# The goals that run under AddressSanitizer and UndefinedBehaviorSanitizer: the tests, and the
# libFuzzer targets of tests/fuzz. They share one build of the library, by clang.

CLANG        ?= clang
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_SECONDS ?= 600

SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# Counters alone cost the tests little. Tracing comparisons, as -fsanitize=fuzzer does, would
# double their time, and the dictionary does its work.
COVERAGE  = -fsanitize-coverage=inline-8bit-counters,pc-table

# Make cannot see the $(MAKE) in this, so a line that uses it starts with + to share the jobs.
SANITIZED = $(MAKE) B=$B/sanitize CC='$(CLANG)' CFLAGS='-O1 -gline-tables-only $(SANITIZERS)' \
    LIB_CFLAGS='$(COVERAGE)'

SANITIZER_PACKAGES = clang libclang-rt-dev llvm
$(foreach goal,sanitize fuzz check-fuzz,$(eval PACKAGES_$(goal) = $(SANITIZER_PACKAGES)))
.PHONY: sanitized-library sanitize fuzz check-fuzz

# Goals that run side by side must not both build it.
sanitized-library:
	+@$(SANITIZED) $B/sanitize/libwargame.a

# A report must not pass for the command's own exit status 1, which some tests expect. The
# seeded work is cut. Pairs of variants, the searches for each one firing, and the tour of every
# step are long and run little code that the other parts do not.
sanitize: sanitized-library
	+@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	    CK_FORK=no WG_SOAK=0.2 CK_EXCLUDE_TAGS='firing pairs steps' \
	    $(SANITIZED) check-unit check-cli

fuzz: sanitized-library
	+@$(SANITIZED) $(FUZZ_TARGETS:%=long-fuzz-%)

check-fuzz: sanitized-library
	+@$(SANITIZED) $(FUZZ_TARGETS:%=short-fuzz-%)

# The rest is for the inner make.

$(LIB_OBJ): LIB_FLAGS += $(LIB_CFLAGS)

FUZZ_SHARED := $(addprefix $B/tests/fuzz/,support.o properties.o)
FUZZ_LIBS    = $$($(PKG_CONFIG) --libs jansson) -pthread
FUZZERS     := $(FUZZ_TARGETS:%=$B/fuzz/%)

$(FUZZERS): $B/fuzz/%: $B/tests/fuzz/targets/%.o $(FUZZ_SHARED) $B/libwargame.a
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer $^ $(FUZZ_LIBS) -o $@

# The input of `calls` is bytes, and that of `view` is JSON; the others are lines of words.
$(filter-out %/calls %/view,$(FUZZERS)): $B/tests/fuzz/mutator.o

$B/fuzz/make-seeds: $B/tests/fuzz/seeds.o $B/tests/fuzz/support.o $B/libwargame.a
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(FUZZ_LIBS) -o $@

# The dictionary has the words of the seeds, and the keywords of the formats' manuals.
$B/fuzz/dictionary: $B/fuzz/make-seeds $(wildcard man/*.5)
	$(call say,SEEDS) rm -rf $(@D)/seeds
	@mkdir -p $(patsubst tests/fuzz/targets/%.c,$(@D)/seeds/%,$(wildcard tests/fuzz/targets/*.c))
	@$< $(@D)/seeds
	@for file in tests/cases/*/*.txt; do \
	    cp $$file $(@D)/seeds/scenario/$$(echo $$file | tr / -); done
	@{ sed '/^title\|^summary/d; s/[#"].*//' $(@D)/seeds/[prs]*/*; grep -h ' Ic \| Cm ' man/*.5; } \
	    | tr -cs 'A-Za-z0-9-' '\n' | grep -x '[a-z][a-z-]*' | sort -u | sed 's/.*/"&"/' > $@

# $(call run_fuzzer,OPTIONS) starts from the seeds and from the inputs that once broke the target.
run_fuzzer = UBSAN_OPTIONS=print_stacktrace=1 $B/fuzz/$* -dict=$B/fuzz/dictionary -timeout=60 \
    -artifact_prefix=$B/fuzz/$*- -print_final_stats=1 -len_control=0 $1 \
    $B/fuzz/seeds/$* $(wildcard tests/fuzz/found/$*)

long-fuzz-%: $B/fuzz/% $B/fuzz/dictionary
	@mkdir -p $B/fuzz/corpus/$*
	$(call run_fuzzer,-max_total_time=$(FUZZ_SECONDS) -entropic_scale_per_exec_time=1 \
	    $B/fuzz/corpus/$*)

short-fuzz-%: $B/fuzz/% $B/fuzz/dictionary
	@rm -rf $B/fuzz/scratch/$* && mkdir -p $B/fuzz/scratch/$*
	$(call say,FUZZ,$*) $(call run_fuzzer,-seed=1 -runs=1000 $B/fuzz/scratch/$*) \
	    2> $B/fuzz/$*.log || { tail -n 60 $B/fuzz/$*.log; exit 1; }

-include $(wildcard $B/tests/fuzz/*.d $B/tests/fuzz/targets/*.d)
