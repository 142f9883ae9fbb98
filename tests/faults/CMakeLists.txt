# tests/engines/interruptions preloads this into the command line, beside which it lies.
add_library(faults MODULE faults.cpp)
set_target_properties(faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    CXX_VISIBILITY_PRESET default)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})
