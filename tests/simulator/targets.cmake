# The targets that the simulator's tests run on. SIMULATED_TARGETS is for the tests that are quick to build, and
# LATER_TARGETS is those of them that only a full run has.
set(LATER_TARGETS "")
if(NOT TEST_BRIEF)
  set(LATER_TARGETS ${EVERY_TARGET})
  list(REMOVE_ITEM LATER_TARGETS gfx90a ${BOTH_WIDTHS})
endif()
set(SIMULATED_TARGETS gfx90a ${BOTH_WIDTHS} ${LATER_TARGETS})
