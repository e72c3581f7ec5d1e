#pragma once

#include "viewers/image/image_frame.h"
#include "viewers/view.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include <optional>

namespace skybeam {

class Canvas;
class MeasuringLayer;
struct PictureComparison;

/// How a view starts out. The user changes colours, stretch and limits from its menu.
struct ImageStyle {
    ColourMap map = ColourMap::Viridis;
    Stretch stretch = Stretch::Linear;
    double lowPercentile = 0;
    double highPercentile = 100;
    bool symmetric = false; ///< Limits of equal size about zero, for residuals.
    bool keepPeaks = false; ///< A shrunken picture shows the largest value under a screen pixel, not the mean.
    ImageFrame frame;
};

/// Limits that take the place of the percentiles while they are on and differ.
struct HeldLimits {
    bool isOn = false;
    double low = 0;
    double high = 1;
    bool operator==(const HeldLimits&) const = default;
};

/// The part of a picture that is in view. Its centre is in shares of the whole, from the top left.
struct ImageZoom {
    double factor = 1;
    double centreX = 0.5;
    double centreY = 0.5;
};

/// The one view of every grid. Positions called `pixel` are in the picture's coordinates, whole at pixels' centres.
class ImageView : public View {
    Q_OBJECT
public:
    /// Draws over the picture, on the screen and in exported figures.
    using Overlay = std::function<void(QPainter& painter, const QTransform& pixelToScreen)>;

    ImageView(const QString& name, const QString& title, const ImageStyle& style = {}, QWidget* parent = nullptr);
    ~ImageView() override;

    /// The zoom stays on the same share of the picture. Null, or an empty picture, shows the placeholder.
    void setPicture(PicturePtr picture);
    [[nodiscard]] const PicturePtr& picture() const { return picture_; }
    /// What is measured and exported: the difference in a comparison that has one, and otherwise the picture.
    [[nodiscard]] PicturePtr shownPicture() const { return picture_ && difference() ? difference() : picture_; }
    /// Says why there is no picture.
    void setPlaceholder(const QString& text);

    [[nodiscard]] const ImageStyle& imageStyle() const { return style_; }
    void setImageStyle(const ImageStyle& style);
    /// Overrides the percentiles until the user chooses others, or until it is given nothing.
    void setLimits(std::optional<Limits> limits);
    [[nodiscard]] const HeldLimits& heldLimits() const { return heldLimits_; }
    void holdLimits(const HeldLimits& limits);
    /// The view whose colours, stretch and limits this one has: itself, or the one that it follows.
    [[nodiscard]] ImageView& scaleOwner() { return leader_ ? *leader_ : *this; }
    /// What is on the screen, which in a comparison need not be the view's own picture.
    [[nodiscard]] const Rendering& rendering() const { return rendering_; }

    /// Zooms to a part of the picture, as shares of it from the top left.
    void setRegion(QRectF region);
    [[nodiscard]] ImageZoom imageZoom() const;
    void setImageZoom(const ImageZoom& zoom);
    /// The two views zoom and pan together and have the same regions, and each can blink with the other.
    void link(ImageView* other);
    /// This view takes the other's colours, stretch and limits, so that the two can be compared.
    void followScaleOf(ImageView* leader);
    /// Alternates the picture with this one, under the same scale. Null ends it. A comparison goes first.
    void blinkWith(PicturePtr other);

    [[nodiscard]] MeasuringLayer& layer() const { return *layer_; }
    /// Writes the regions for DS9.
    [[nodiscard]] FileWriter regionWriter(const std::filesystem::path& path) const;
    /// Asks for an export of something that was derived from the picture, so that it gets the picture's record.
    void exportInstead(const std::filesystem::path& path, const std::function<FileWriter()>& prepare);
    [[nodiscard]] FileWriter prepareExport(const std::filesystem::path& path) override;

    void setOverlay(Overlay overlay);
    [[nodiscard]] const Overlay& overlay() const { return overlay_; }
    void setProfilesShown(bool shown);
    [[nodiscard]] bool profilesShown() const { return profilesShown_; }
    /// Replaces the coordinates in the read-out, for example with a position on the sky.
    void setCoordinateText(std::function<QString(QPointF pixel)> text) { coordinateText_ = std::move(text); }

    /// The owner takes drags that start where `takes` is true; it gets `dragged`. Others, and Ctrl-drags, pan.
    void takeDrags(std::function<bool(QPointF pixel)> takes = [](QPointF) { return true; }) {
        takesDrag_ = std::move(takes);
    }
    /// The owner gets `wheeled`, and Ctrl with the wheel zooms the view.
    void takeWheel() { ownerTakesWheel_ = true; }

    /// The widget on top of the picture, which takes the mouse, and the transform to its coordinates.
    [[nodiscard]] QWidget* surface() const { return surface_; }
    [[nodiscard]] QTransform pixelToSurface() const;
    /// The same for the view's own picture, also while another blinks.
    [[nodiscard]] QTransform ownPixelToSurface() const;

    [[nodiscard]] Section viewSettings() override;
    [[nodiscard]] bool hasContent() const override { return picture_ != nullptr; }
    [[nodiscard]] ViewContent pinnedContent() const override;
    [[nodiscard]] bool isBusy() const override;

signals:
    void clicked(QPointF pixel);
    void dragStarted(QPointF pixel);
    /// One step of a drag. Both ends are in the coordinates of the present picture.
    void dragged(QPointF fromPixel, QPointF toPixel);
    void dragFinished();
    /// Positive notches are away from the user.
    void wheeled(double notches, QPointF pixel);
    void scaleChanged();
    /// A new picture has been painted for the first time.
    void picturePainted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] QStringList exportFilters() const override;
    [[nodiscard]] Drawing draw(double width) override;
    [[nodiscard]] FileWriter numbersWriter(const std::filesystem::path& path) override;
    void fillContent(ViewContent& content) const override;
    void takeContent(const ViewContent& content) override;
    void takePinned(const ViewContent& pinned) override;
    void keepPinned(bool keep) override;
    void showComparison() override;
    void zoomBy(double factor) override;
    void stepBy(QPoint step, bool withShift) override;
    void showEverything() override;

private:
    enum class Drag { None, Undecided, Pan, Owner };

    void compare(bool mayWait);
    void takeComparison(unsigned number, std::shared_ptr<const PictureComparison> result);
    [[nodiscard]] PicturePtr difference() const;
    [[nodiscard]] PicturePtr blinkPartner() const;
    /// What an export shows: the difference or the view's own picture, brought up to date.
    [[nodiscard]] Rendering exported();

    void updateScale();
    void redraw();
    void arrange();
    void paintBackground();
    void paintSurface(QPainter& painter, const Rendering& shown, const QRectF& target, bool isFigure) const;
    [[nodiscard]] QFont smallFont() const;

    bool takeInput(QEvent* event);
    void movePointer(const QMouseEvent& event);
    void zoom(double factor, QPointF about);
    void showReadout();
    [[nodiscard]] QPointF pixelAt(QPointF onSurface) const;
    [[nodiscard]] std::optional<QPoint> pixelUnderPointer() const;

    ImageStyle style_;
    PicturePtr picture_;
    Rendering rendering_;
    ColourScale ownScale_;
    HeldLimits heldLimits_;
    QPointer<ImageView> leader_;
    QList<QPointer<ImageView>> linked_;
    QString placeholder_;

    QWidget* background_;
    QWidget* surface_;
    std::unique_ptr<Canvas> canvas_;
    bool canvasIsGl_ = false;
    bool unpainted_ = false;
    std::size_t tooLargeForGl_ = SIZE_MAX; ///< Pixels of the smallest picture that OpenGL had no memory for.

    PicturePtr pinned_;
    std::shared_ptr<const PictureComparison> compared_;
    unsigned comparisonsAsked_ = 0;
    unsigned comparisonsShown_ = 0;
    QThreadPool comparer_;
    PicturePtr blinkPicture_;
    bool blinkPhase_ = false;
    QTimer blinkTimer_;
    Overlay overlay_;
    std::unique_ptr<MeasuringLayer> layer_;
    std::function<FileWriter()> exportInstead_;
    bool profilesShown_ = false;
    std::function<QString(QPointF)> coordinateText_;

    std::function<bool(QPointF)> takesDrag_;
    bool ownerTakesWheel_ = false;
    Drag drag_ = Drag::None;
    QPointF dragPosition_;
    std::optional<QPointF> pointer_;
};

} // namespace skybeam
