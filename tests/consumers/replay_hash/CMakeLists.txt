cmake_minimum_required(VERSION 3.25)
project(ReplayHash LANGUAGES CXX)

find_package(Slimewright 0.1 REQUIRED)

add_executable(replay-hash main.cpp)
target_link_libraries(replay-hash PRIVATE Slimewright::runtime)
