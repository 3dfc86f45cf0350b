cmake_minimum_required(VERSION 3.16)
project(guard C)
find_package(flak 0.1 REQUIRED)

add_executable(guard guard.c)
target_link_libraries(guard flak::static)

add_executable(guard_shared guard.c)
target_link_libraries(guard_shared flak::shared)
