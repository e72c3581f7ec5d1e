#include "tests/support/window_driver.h"

#include "widgets/notice.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace skybeam::testing {

void prepareApplication() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("skybeam");
    applyTheme(darkTheme());
}

void waitUntil(const std::function<bool()>& condition, const char* what) {
    require(QTest::qWaitFor(condition, 240'000), std::string("gave up waiting for ") + what);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    constexpr int steps = 4;
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(widget, from + (to - from) * step / steps);
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(widget, &event);
}

WindowDriver::WindowDriver(std::vector<WorkspaceInfo> workspaces, DevicePreference device)
    : window_(std::move(workspaces)) {
    window_.setDevicePreference(device);
    window_.move(0, 0);
    window_.show();
    require(QTest::qWaitForWindowExposed(&window_, 60'000), "the window did not appear");
    window_.activateWindow();
    QObject::connect(&discarding_, &QTimer::timeout, [this] {
        const auto* box = window_.findChild<QMessageBox*>("unsavedWork", Qt::FindDirectChildrenOnly);
        if (!box || !box->property("opensFile").toBool()) return;
        answer(QMessageBox::Discard);
        window_.activateWindow();
    });
    discarding_.start(10);
}

void WindowDriver::openFile(const std::filesystem::path& path) {
    triggerWithFile("open", path);
}

void WindowDriver::openExample(const std::string& name) {
    auto* action = window_.findChild<QAction*>(QString::fromStdString("example." + name));
    require(action != nullptr, "no example " + name);
    action->trigger();
    waitUntilIdle();
}

void WindowDriver::trigger(const QString& action) {
    auto* entry = page().findChild<QAction*>(action);
    if (!entry) entry = window_.findChild<QAction*>(action);
    require(entry != nullptr, "no menu entry " + action.toStdString());
    entry->trigger();
}

void WindowDriver::triggerWithFile(const QString& action, const std::filesystem::path& path) {
    trigger(action);
    chooseFile(path);
}

void WindowDriver::answer(QMessageBox::StandardButton button) {
    const auto* box = window_.findChild<QMessageBox*>("unsavedWork");
    require(box != nullptr, "the window did not ask about unsaved work");
    QTest::mouseClick(box->button(button), Qt::LeftButton);
}

bool WindowDriver::close() {
    window_.close();
    while (window_.isVisible()) answer(QMessageBox::Discard);
    return !window_.isVisible();
}

void WindowDriver::chooseFile(const std::filesystem::path& path) {
    const QPointer dialog = window_.findChild<QFileDialog*>();
    require(dialog != nullptr, "no file dialog opened");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(fromPath(std::filesystem::absolute(path)));
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    require(!dialog, "the file dialog did not accept " + path.string());
    window_.activateWindow();
    waitUntilIdle();
}

QWidget* WindowDriver::editor(const std::string& field) {
    QWidget* widget = find<ParameterForm>().reveal(field);
    require(widget != nullptr, "the form does not show " + field);
    return widget;
}

void WindowDriver::type(const std::string& field, const QString& text) {
    QWidget* const widget = editor(field);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Return);
}

void WindowDriver::choose(const std::string& field, const QString& key) {
    auto* box = qobject_cast<QComboBox*>(editor(field));
    require(box && box->findData(key) >= 0, field + " does not offer " + key.toStdString());
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findData(key), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void WindowDriver::toggle(const std::string& field) {
    QWidget* const widget = editor(field);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {7, widget->height() / 2});
}

void WindowDriver::click(const QString& button) {
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

Value WindowDriver::value(const std::string& field) {
    const std::size_t dot = field.find('.');
    for (const auto& sections : {page().workspace().sections(), page().workspace().formSections()})
        for (const auto& section : sections)
            if (section.name == field.substr(0, dot)) return section.get(field.substr(dot + 1));
    throw InternalError("no parameter " + field);
}

QString WindowDriver::figure(const QString& label) {
    for (const auto& figure : find<FigureStrip>().figures())
        if (figure.label == label) return figure.value;
    throw InternalError("no figure " + label.toStdString());
}

std::string WindowDriver::error() {
    const Notice& notice = find<Notice>();
    return notice.isError() ? notice.text().toStdString() : "";
}

void WindowDriver::waitUntilIdle() {
    waitUntil([this] { return !window_.isBusy(); }, "the window's job");
    QCoreApplication::processEvents();
}

} // namespace skybeam::testing
