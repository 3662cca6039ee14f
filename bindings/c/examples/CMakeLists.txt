cmake_minimum_required(VERSION 3.25)
project(arner_examples LANGUAGES C CXX)

find_package(arner REQUIRED COMPONENTS train)

add_executable(tag_lines tag_lines.c)
target_link_libraries(tag_lines PRIVATE arner::arner)

add_executable(train_tagger train_tagger.cpp)
target_link_libraries(train_tagger PRIVATE arner::train)
