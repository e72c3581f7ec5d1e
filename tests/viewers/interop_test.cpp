#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/window_driver.h"
#include "viewers/interop/graphics_resource.h"

#include <QOffscreenSurface>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>

#include <cuda_gl_interop.h>

#include <numeric>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

Image<float> gradient(int side, float start) {
    Image<float> image(side, side);
    std::iota(image.begin(), image.end(), start);
    return image;
}

/// Its host copy runs the other way, so that only pixels from the device look right.
PicturePtr onlyRightOnTheDevice(const Image<float>& image) {
    const CudaStream stream(harnessDevice());
    Picture picture = pictureFromDevice(stream, stream.upload(image).span(), image.width(), image.height());
    std::ranges::reverse(picture.pixels);
    return std::make_shared<Picture>(std::move(picture));
}

/// A context with one registered texture, to break the rules on.
struct Registered : QOpenGLExtraFunctions {
    QOffscreenSurface surface;
    QOpenGLContext context;
    GLuint texture = 0;
    cudaGraphicsResource* resource = nullptr;

    Registered() {
        surface.create();
        require(context.create() && context.makeCurrent(&surface), "no GL context");
        initializeOpenGLFunctions();
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        allocate(4);
        resource = registerTexture(texture);
    }
    void allocate(int side) { glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, side, side, 0, GL_RED, GL_FLOAT, nullptr); }
    cudaError_t map() { return cudaGraphicsMapResources(1, &resource, nullptr); }
    cudaError_t unmap() { return cudaGraphicsUnmapResources(1, &resource, nullptr); }
    cudaError_t unregister() { return cudaGraphicsUnregisterResource(resource); }

    void draw() {
        QOpenGLFramebufferObject target(4, 4);
        target.bind();
        QOpenGLShaderProgram program;
        program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/image.vert");
        program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/image.frag");
        require(program.bind(), "the shaders do not link");
        GLuint vertexArray = 0;
        glGenVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
};

using Texts = std::vector<std::string>;

} // namespace

class InteropTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() {
        QCOMPARE(harness::takeViolations(), Texts());
        QCOMPARE(harness::openRegistrations(), 0);
    }

    void picturesReachTheScreenFromTheDevice() {
        ImageView view("v", "View");
        view.setGeometry(0, 0, 400, 300);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view, 60'000));
        const int registrations = harness::totalRegistrations();
        for (const auto& image : {gradient(16, 0), gradient(16, 50), gradient(24, 0)}) {
            view.setPicture(onlyRightOnTheDevice(image));
            QCOMPARE(pixelFaults(view, image), "");
            QCOMPARE(DisplayChoice::instance().path(), DisplayPath::Interop);
        }
        QCOMPARE(harness::totalRegistrations() - registrations, 2); // One for each size.

        view.setPicture(std::make_shared<Picture>(gradient(24, 9)));
        QCOMPARE(pixelFaults(view, gradient(24, 9)), "");
        QCOMPARE(DisplayChoice::instance().path(), DisplayPath::HostUpload);
        view.setPicture(onlyRightOnTheDevice(gradient(8, 0)));
        QCOMPARE(pixelFaults(view, gradient(8, 0)), "");
        QCOMPARE(harness::openRegistrations(), 1);
    }

    void theHarnessCatchesADoubleMap() {
        Registered gl;
        QCOMPARE(gl.map(), cudaSuccess);
        QCOMPARE(gl.map(), cudaErrorAlreadyMapped);
        QCOMPARE(harness::takeViolations(), Texts{"a texture was mapped twice"});
        QCOMPARE(gl.unmap(), cudaSuccess);
        QCOMPARE(gl.unregister(), cudaSuccess);
    }

    void theHarnessCatchesDrawingWhileMapped() {
        Registered gl;
        gl.draw();
        QCOMPARE(gl.map(), cudaSuccess);
        QCOMPARE(gl.unmap(), cudaSuccess);
        QCOMPARE(gl.map(), cudaSuccess);
        gl.draw();
        QVERIFY(gl.unmap() != cudaSuccess);
        QCOMPARE(harness::takeViolations(), Texts{"GL drew while a texture was mapped"});
        QCOMPARE(gl.unregister(), cudaSuccess);
    }

    void theHarnessCatchesDeletingBeforeUnregistering() {
        Registered gl;
        gl.glDeleteTextures(1, &gl.texture);
        QVERIFY(gl.unregister() != cudaSuccess);
        QCOMPARE(harness::takeViolations(), Texts{"a texture was deleted before it was unregistered"});
    }

    void theHarnessCatchesResizingAndAMissingContext() {
        Registered gl;
        gl.allocate(8);
        QVERIFY(gl.map() != cudaSuccess);
        gl.context.doneCurrent();
        QVERIFY(gl.unregister() != cudaSuccess);
        QCOMPARE(harness::takeViolations(), (Texts{"a texture was resized while it was registered",
                                                   "an interop call was made without the texture's GL context"}));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(InteropTest)
#include "interop_test.moc"
