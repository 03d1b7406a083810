# The targets that the simulator's tests run on. SIMULATED_TARGETS is for the tests that are quick to build, and
# LATER_TARGETS is those of them that only a full run has.
if(NOT EVERY_TARGET AND TEST_SLOW_BUILDS)
  set(EVERY_TARGET gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1151 gfx1201)
elseif(NOT EVERY_TARGET)
  set(EVERY_TARGET ${BOTH_WIDTHS})
endif()

set(LATER_TARGETS "")
if(NOT TEST_BRIEF)
  set(LATER_TARGETS ${EVERY_TARGET})
  list(REMOVE_ITEM LATER_TARGETS gfx90a ${BOTH_WIDTHS})
endif()
set(SIMULATED_TARGETS gfx90a ${BOTH_WIDTHS} ${LATER_TARGETS})
