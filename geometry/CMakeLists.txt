set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE CACHE BOOL "A debug build is slow on purpose")
set(CMAKE_POLICY_DEFAULT_CMP0167 NEW) # else CMake 3.30 warns of how CGAL looks for Boost
find_package(CGAL REQUIRED)

orime_library(orime_geometry . figure)
set_source_files_properties(paper.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CGAL
if(CMAKE_CXX_FLAGS MATCHES "sanitize=.*undefined")
    # CGAL's arrangements cast their records to derived classes that add no data.
    set_source_files_properties(paper.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()
target_link_libraries(orime_geometry PUBLIC Boost::headers PRIVATE CGAL::CGAL)
