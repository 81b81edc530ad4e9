set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL REQUIRED)

orime_library(orime_geometry . figure)
set_source_files_properties(paper.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CGAL
target_link_libraries(orime_geometry PUBLIC Boost::headers PRIVATE CGAL::CGAL)
