# find_package(flak) gives flak::shared and flak::static.
if(TARGET flak::shared)
  return()
endif()

get_filename_component(_flak "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
add_library(flak::shared SHARED IMPORTED)
add_library(flak::static STATIC IMPORTED)
set_target_properties(flak::shared flak::static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_flak}/include")
set_target_properties(flak::shared PROPERTIES
  IMPORTED_LOCATION "${_flak}/lib/${CMAKE_SHARED_LIBRARY_PREFIX}flak_capi${CMAKE_SHARED_LIBRARY_SUFFIX}"
  IMPORTED_IMPLIB "${_flak}/lib/flak_capi.dll.lib"
  IMPORTED_NO_SONAME TRUE)
string(REGEX MATCHALL "-framework [^ ]+|[^ ]+" _flak_system "@SYSTEM_LIBRARIES@")
list(FILTER _flak_system EXCLUDE REGEX "^/defaultlib")
set_target_properties(flak::static PROPERTIES
  IMPORTED_LOCATION "${_flak}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}flak_capi${CMAKE_STATIC_LIBRARY_SUFFIX}"
  INTERFACE_LINK_LIBRARIES "${_flak_system}")
unset(_flak)
unset(_flak_system)
