#pragma once

#include <QTranslator>
#include <QVariant>

namespace skybeam {

/// A translator that remembers the source of each short text that it is asked for, even if it has no translation.
class PhraseBook : public QTranslator {
public:
    using QTranslator::QTranslator;
    [[nodiscard]] QString translate(const char* context, const char* source, const char* comment,
                                    int count) const override;
};

/// A text for a file. If it is one of the window's own phrases, that is its source. Any thread may call these.
QVariant storedPhrase(const QString& text);
/// That text in the present language.
QString phraseIn(const QVariant& stored);

} // namespace skybeam
