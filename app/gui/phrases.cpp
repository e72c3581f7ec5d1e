#include "app/gui/phrases.h"

#include <QCoreApplication>
#include <QHash>

#include <mutex>

namespace skybeam {
namespace {

struct PhraseSources {
    std::mutex mutex;
    QHash<QString, std::pair<std::string, std::string>> ofText; ///< The context and the source that last gave it.
};

PhraseSources& phraseSources() {
    static PhraseSources sources;
    return sources;
}

} // namespace

QString PhraseBook::translate(const char* context, const char* source, const char* comment, int count) const {
    constexpr std::size_t longestPhrase = 48;
    QString text = QTranslator::translate(context, source, comment, count);
    if (!context || count >= 0 || qstrlen(source) > longestPhrase) return text;
    const std::scoped_lock lock(phraseSources().mutex);
    auto& [knownContext, knownSource] = phraseSources().ofText[text.isEmpty() ? QString::fromUtf8(source) : text];
    knownContext = context;
    knownSource = source;
    return text;
}

QVariant storedPhrase(const QString& text) {
    const std::scoped_lock lock(phraseSources().mutex);
    const auto found = phraseSources().ofText.constFind(text);
    if (found == phraseSources().ofText.cend()) return text;
    return QVariantList{QString::fromStdString(found->first), QString::fromStdString(found->second)};
}

QString phraseIn(const QVariant& stored) {
    if (stored.typeId() == QMetaType::QString) return stored.toString();
    const QStringList parts = stored.toStringList();
    return QCoreApplication::translate(parts.value(0).toUtf8().constData(), parts.value(1).toUtf8().constData());
}

} // namespace skybeam
