#pragma once

#include "app/gui/reports/report_commands.h"
#include "app/gui/view_requests.h"
#include "compute/core/settings.h"
#include "compute/device/choice.h"
#include "viewers/display.h"

#include <QSize>

namespace skybeam {

/// What `skybeam gui` was asked for.
struct LaunchOptions {
    QString help; ///< If it is not empty, nothing else counts.
    std::vector<std::filesystem::path> files;
    std::string example;
    std::string lesson; ///< A name. A lesson's file is one of `files`.
    int step = 1;
    bool revealsStep = false;
    bool checksLesson = false;
    std::vector<std::string> assignments;
    QString job;
    std::filesystem::path screenshot;
    std::vector<std::pair<QString, std::filesystem::path>> exports; ///< A view's name, and its file.
    ViewRequests views;
    ReportRequests reports;
    QSize size;
    QString theme;
    QString language;
    QString presentedView;
    Settings viewSettings;
    DisplayPath display = DisplayPath::Interop;
    DevicePreference device = DevicePreference::Auto;
    int threads = 0;
    bool json = false;

    /// Whether the program ends by itself once it has saved something.
    [[nodiscard]] bool isBatch() const {
        return checksLesson || !screenshot.empty() || !exports.empty() || !views.movies.empty() || !reports.empty();
    }
};

/// Needs no application object. Bad usage is an InputError.
LaunchOptions parseLaunchOptions(const QStringList& arguments);

} // namespace skybeam
