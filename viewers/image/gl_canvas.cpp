#include "compute/core/error.h"
#include "viewers/display.h"
#include "viewers/gl_renewal.h"
#include "viewers/image/canvas.h"
#include "viewers/interop/shared_texture.h"
#include "widgets/text.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLWidget>

#include <optional>
#include <tuple>

namespace skybeam {
namespace {

/// The shader's arithmetic on infinities is undefined.
float narrowed(double number) {
    return static_cast<float>(std::clamp(number, -3e38, 3e38));
}

class GlCanvas : public QOpenGLWidget, public Canvas, private QOpenGLExtraFunctions {
public:
    explicit GlCanvas(QWidget* parent) : QOpenGLWidget(parent) {
        setUpdateBehavior(PartialUpdate);
        new GlRenewal(this);
    }
    ~GlCanvas() override { release(); }
    QWidget* widget() override { return this; }

protected:
    void initializeGL() override {
        initializeOpenGLFunctions();
        contextEnd_ =
            connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlCanvas::release, Qt::DirectConnection);
        program_.emplace();
        // A program with one of its two shaders may link.
        if (!program_->addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/image.vert") ||
            !program_->addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/image.frag") || !program_->link())
            DisplayChoice::instance().noteGlFailure(program_->log());
        glGenVertexArrays(1, &vertexArray_);
        pixelTexture_ = makeTexture();
        colourTexture_ = makeTexture();
    }

    void renderingChanged() override { isDrawn_ = false; }
    void resizeGL(int, int) override { isDrawn_ = false; }

    void paintGL() override {
        // Qt also asks after a resize has drawn, and whenever an overlay changes. Software drivers make that costly.
        const auto target = std::tuple(defaultFramebufferObject(), size(), devicePixelRatio());
        if (std::exchange(isDrawn_, true) && drawnTarget_ == target) return;
        drawnTarget_ = target;
        const QColor blank = rendering().blank;
        if (!rendering().picture || !program_->isLinked()) {
            glClearColor(blank.redF(), blank.greenF(), blank.blueF(), 1);
            glClear(GL_COLOR_BUFFER_BIT);
            return;
        }
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, colourTexture_);
        if (const ColourMap map = rendering().scale.map; std::exchange(loadedMap_, map) != map)
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 1, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                         colourTable(map).data());
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, pixelTexture_);
        if (loaded_.lock() != rendering().picture && !load(rendering().picture)) return overwhelmed();

        program_->bind();
        setUniforms(rendering());
        program_->setUniformValue("blank", blank.redF(), blank.greenF(), blank.blueF());
        glDisable(GL_DEPTH_TEST);
        glBindVertexArray(vertexArray_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glBindVertexArray(0);
        painted();
    }

private:
    GLuint makeTexture() {
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        return texture;
    }

    /// Clears OpenGL's error flags, of which there may be several. A lost context reports errors for ever.
    bool hadError() {
        int errors = 0;
        while (errors < 8 && glGetError() != GL_NO_ERROR) ++errors;
        return errors > 0;
    }

    /// False if OpenGL has no room: GL_MAX_TEXTURE_SIZE promises nothing about memory.
    bool load(const PicturePtr& picture) {
        hadError();
        loaded_.reset();
        const QSize size(picture->pixels.width(), picture->pixels.height());
        if (std::exchange(textureSize_, size) != size) {
            shared_.reset();
            glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, size.width(), size.height(), 0, GL_RED, GL_FLOAT, nullptr);
            if (hadError()) {
                textureSize_ = {};
                return false;
            }
        }
        const bool byInterop = loadByInterop(*picture);
        if (!byInterop) {
            shared_.reset();
            if (!isReadable(*picture)) return true; // Its last frame stays, until the job has fallen back.
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), GL_RED, GL_FLOAT,
                            picture->pixels.data());
            if (hadError()) return false; // Drivers may put off finding the memory until now.
        }
        // A view of data that never was on the GPU says nothing about the path, unless it is this view that changed.
        if (byInterop || std::exchange(wasByInterop_, false)) DisplayChoice::instance().noteTransfer(byInterop);
        wasByInterop_ = byInterop;
        loaded_ = picture;
        return true;
    }

    bool loadByInterop(const Picture& picture) {
        if (!picture.pixels.isOnDevice() || !DisplayChoice::instance().allowsInterop()) return false;
        try {
            // Slow, so only once for each size and GPU.
            if (!shared_ || !shared_->serves(picture.pixels.device()))
                shared_.emplace(pixelTexture_, picture.pixels.device());
            shared_->fill(picture);
            return true;
        } catch (const Error& error) {
            DisplayChoice::instance().noteInteropFailure(toQString(error.message()));
            return false;
        }
    }

    void setUniforms(const Rendering& shown) {
        const QSize target = size() * devicePixelRatio();
        const auto [x, y] = samplingFor(shown, target);
        const Limits& limits = shown.scale.limits;
        program_->setUniformValue("pixels", 0);
        program_->setUniformValue("colours", 1);
        program_->setUniformValue("origin", QPointF(x.origin, y.origin + y.scale * target.height())); // GL's y runs up.
        program_->setUniformValue("scale", QPointF(x.scale, -y.scale));
        glUniform2i(program_->uniformLocation("taps"), x.taps, y.taps);
        program_->setUniformValue("keepPeaks", static_cast<int>(shown.keepPeaks));
        program_->setUniformValue("low", narrowed(limits.low));
        program_->setUniformValue("inverseRange", narrowed(1 / (limits.high - limits.low)));
        program_->setUniformValue("stretch", static_cast<int>(shown.scale.stretch));
        program_->setUniformValue("softening", static_cast<float>(shown.scale.softening()));
        program_->setUniformValue("symmetric", static_cast<int>(shown.scale.symmetric));
    }

    void release() {
        if (!program_) return;
        disconnect(contextEnd_);
        makeCurrent();
        shared_.reset(); // CUDA lets go before GL does.
        glDeleteTextures(1, &pixelTexture_);
        glDeleteTextures(1, &colourTexture_);
        glDeleteVertexArrays(1, &vertexArray_);
        program_.reset();
        doneCurrent();
        loaded_.reset();
        loadedMap_.reset();
        textureSize_ = {};
        isDrawn_ = false;
    }

    QMetaObject::Connection contextEnd_;
    std::optional<QOpenGLShaderProgram> program_;
    GLuint vertexArray_ = 0;
    GLuint pixelTexture_ = 0;
    GLuint colourTexture_ = 0;
    QSize textureSize_;
    std::optional<ColourMap> loadedMap_;
    std::weak_ptr<const Picture> loaded_;
    std::optional<SharedTexture> shared_;
    bool wasByInterop_ = false;
    bool isDrawn_ = false;
    std::tuple<GLuint, QSize, qreal> drawnTarget_;
};

} // namespace

std::unique_ptr<Canvas> makeGlCanvas(QWidget* parent) {
    return std::make_unique<GlCanvas>(parent);
}

} // namespace skybeam
