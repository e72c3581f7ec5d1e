skybeam_fuzz_targets(LIBRARIES skybeam::lesson_format skybeam::movie_plan skybeam::study_format
    SOURCES compute/jobs/study_terms.cpp app/gui/movies/movie_plan.cpp
    PACKAGES Qt6Core)
