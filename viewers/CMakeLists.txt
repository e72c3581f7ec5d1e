find_package(VTK 9.6 REQUIRED COMPONENTS GUISupportQt InteractionStyle RenderingOpenGL2 GLOBAL)
find_library(QWT_LIBRARY qwt REQUIRED)
find_path(QWT_INCLUDE_DIR qwt_plot.h PATH_SUFFIXES qwt REQUIRED)

add_subdirectory(interop)

skybeam_library(viewers
    SOURCES
        display.cpp figure_export.cpp keyboard_pointer.cpp pin_bar.cpp plot_view.cpp scene_view.cpp table_view.cpp
        ticks.cpp view.cpp view_commands.cpp view_settings.cpp
        figures/drawing.cpp figures/picture_figure.cpp figures/plot_figure.cpp figures/scene_figure.cpp
        figures/scene_raster.cpp
        image/canvas.cpp image/colour_scale.cpp image/gl_canvas.cpp image/image_frame.cpp image/image_input.cpp
        image/image_menu.cpp image/image_view.cpp image/picture_comparison.cpp image/picture_export.cpp
        image/rendering.cpp
        plot/curve_painting.cpp plot/plot_comparison.cpp plot/plot_input.cpp
        scene/scene_canvas.cpp scene/scene_geometry.cpp
        figures/composition.cpp image/sky_ticks.cpp
        measuring/contour_layer.cpp measuring/contours_page.cpp measuring/handles.cpp measuring/limits_page.cpp
        measuring/measuring_layer.cpp measuring/measuring_panel.cpp measuring/reading_text.cpp
        measuring/region_editor.cpp measuring/region_gestures.cpp measuring/region_painting.cpp
        measuring/region_set.cpp measuring/regions_page.cpp
    PUBLIC skybeam::widgets skybeam::device skybeam::measure
    PRIVATE
        skybeam::interop Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Svg ${QWT_LIBRARY}
        VTK::GUISupportQt VTK::InteractionStyle VTK::RenderingOpenGL2
    PRECOMPILED window)
target_include_directories(skybeam_viewers SYSTEM PRIVATE ${QWT_INCLUDE_DIR})
set_target_properties(skybeam_viewers PROPERTIES AUTOMOC ON)

file(GLOB shaders ${PROJECT_SOURCE_DIR}/resources/shaders/image.*)
qt_add_resources(skybeam_viewers shaders BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
