target_sources(skybeam_window PRIVATE
    answer_book.cpp answer_input.cpp choice_card.cpp hand_in_page.cpp lesson_catalogue.cpp lesson_check.cpp
    lesson_draft.cpp lesson_editor.cpp lesson_menu.cpp lesson_panel.cpp lesson_player.cpp lesson_words.cpp lessons.cpp
    measures.cpp question_form.cpp scene_form.cpp side_pictures.cpp summary_dialog.cpp
    lesson_editor_files.cpp lesson_editor_recording.cpp)
target_link_libraries(skybeam_window PUBLIC skybeam::lessons)
