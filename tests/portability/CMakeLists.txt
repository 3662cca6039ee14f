# Needs only libarner.so, so that a cross build can have it.
add_executable(print_transcripts print_transcripts.cpp ../support/random_text.cpp
  ../support/transcript.cpp)
target_include_directories(print_transcripts PRIVATE ..)
target_compile_options(print_transcripts PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(print_transcripts PRIVATE arner arner_internals)
