skybeam_library(images SOURCES model/setup.cpp methods/survey.cpp PUBLIC skybeam::measure)
