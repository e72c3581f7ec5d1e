#pragma once

#include <QObject>

namespace skybeam {

/// How pixels reach the screen, from the most direct.
enum class DisplayPath { Interop, HostUpload, NoGl };

/// The display path of the whole application, chosen at run time.
class DisplayChoice : public QObject {
    Q_OBJECT
public:
    /// Call it before the QApplication is made.
    static void prepare();
    /// The first call finds out whether there is a usable OpenGL.
    static DisplayChoice& instance();

    /// Forbids the paths that are more direct than this one. It also forgets a failure of interop.
    void limitTo(DisplayPath best);
    [[nodiscard]] DisplayPath limit() const { return limit_; }

    [[nodiscard]] bool usesGl() const { return whyNoGl_.isEmpty() && limit_ != DisplayPath::NoGl; }
    [[nodiscard]] bool allowsInterop() const {
        return usesGl() && limit_ == DisplayPath::Interop && whyNoInterop_.isEmpty();
    }
    [[nodiscard]] int maxTextureSize() const { return maxTextureSize_; }

    /// The path that the newest picture took, its name, and why it was that one.
    [[nodiscard]] DisplayPath path() const;
    [[nodiscard]] QString pathName() const;
    [[nodiscard]] QString reason() const;

    /// For the views, as they draw.
    void noteTransfer(bool byInterop);
    void noteInteropFailure(const QString& why);
    void noteGlFailure(const QString& why);

signals:
    void changed();

private:
    DisplayChoice();
    void announce();

    DisplayPath limit_ = DisplayPath::Interop;
    bool lastByInterop_ = false;
    int maxTextureSize_ = 0;
    QString whyNoGl_;
    QString whyNoInterop_;
};

} // namespace skybeam
