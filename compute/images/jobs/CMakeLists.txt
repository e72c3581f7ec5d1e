skybeam_library(images_jobs SOURCES jobs.cpp PUBLIC skybeam::jobs PRIVATE skybeam::images)
