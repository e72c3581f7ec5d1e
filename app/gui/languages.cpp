#include "app/gui/languages.h"

#include "app/gui/phrases.h"
#include "compute/core/resources.h"
#include "widgets/menus.h"
#include "widgets/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace skybeam {
namespace {

/// The first of the system's languages that Skybeam speaks.
QString systemLanguage() {
    for (const QString& name : QLocale().uiLanguages())
        for (const QString& code : languageCodes())
            if (QLocale(name).language() == QLocale(code).language() &&
                QLocale(name).script() == QLocale(code).script())
                return code;
    return "en";
}

} // namespace

QStringList languageCodes() {
    return {"en", "de", "zh_CN"};
}

void installLanguage(const QString& code) {
    const QString asked = code.isEmpty() ? QSettings().value("language").toString() : code;
    const QString language = languageCodes().contains(asked) ? asked : systemLanguage();
    auto* ours = new PhraseBook(QCoreApplication::instance());
    auto* qts = new QTranslator(QCoreApplication::instance());
    // Qt's own only go with ours.
    if (ours->load("skybeam_" + language, fromPath(programFolder() / "../share/locale/skybeam")) &&
        qts->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
    QCoreApplication::installTranslator(ours);
}

void addLanguageMenu(QMenu& parent, const std::function<void()>& chosen) {
    // Each is named in itself, for those who cannot read the present one.
    const QStringList names{toQString(TEXT("The System's")), "English", "Deutsch (von einem Modell übersetzt)",
                            "简体中文（模型翻译）"};
    const QStringList codes = QStringList{""} + languageCodes();
    const auto current = std::max<qsizetype>(0, codes.indexOf(QSettings().value("language").toString()));
    addChoiceMenu(parent, toQString(TEXT("&Language")), names, static_cast<int>(current), [codes, chosen](int index) {
        QSettings().setValue("language", codes[index]);
        chosen();
    })->setObjectName("languages");
}

} // namespace skybeam
