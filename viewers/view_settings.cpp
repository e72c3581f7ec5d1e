// What a project stores of each kind of view.
#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"

namespace skybeam {
namespace {

/// A member of a value that a view hands out with `get` and takes back, whole, with `set`.
template <class V, class Get, class Set, class Whole, class T>
Field<V> part(const std::string& key, Get get, Set set, T Whole::* member) {
    return field<V>(
        key, [=](V& view) -> T { return std::invoke(get, view).*member; },
        [=](V& view, T value) {
            Whole whole = std::invoke(get, view);
            whole.*member = std::move(value);
            std::invoke(set, view, whole);
        });
}

template <class V>
Schema<V> schemaOf(std::vector<Field<V>> fields) {
    const auto figure = [](const char* key, auto member) {
        return part<V>(key, &View::figureStyle, &View::setFigureStyle, member);
    };
    fields.push_back(figure("figure_width_mm", &FigureStyle::widthMm)
                         .label(TEXT("Figure width"))
                         .unit("mm")
                         .range(60, 300)
                         .help(TEXT("The width of exported figures. Their type is 9 points at any width.")));
    fields.push_back(figure("figure_title", &FigureStyle::titled)
                         .label(TEXT("Title in figures"))
                         .help(TEXT("Whether exported figures carry the view's title.")));
    return {"view", TEXT("View"), fields};
}

template <class V>
Section bound(const Schema<V>& schema, V& view) {
    return schema.bind(view, view.objectName().toStdString(), Message::plain(view.title().toStdString()));
}

Schema<ImageView> imageSchema() {
    const auto style = [](const char* key, auto member) {
        return part<ImageView>(
            key, [](ImageView& view) { return view.scaleOwner().imageStyle(); },
            [](ImageView& view, const ImageStyle& changed) { view.scaleOwner().setImageStyle(changed); }, member);
    };
    const auto held = [](const char* key, auto member) {
        return part<ImageView>(
            key, [](ImageView& view) { return view.scaleOwner().heldLimits(); },
            [](ImageView& view, const HeldLimits& changed) { view.scaleOwner().holdLimits(changed); }, member);
    };
    const auto zoom = [](const char* key, auto member) {
        return part<ImageView>(key, &ImageView::imageZoom, &ImageView::setImageZoom, member);
    };
    const auto contour = [](const char* key, auto member) {
        return part<ImageView>(
            key, [](ImageView& view) { return view.layer().contours().style(); },
            [](ImageView& view, const ContourStyle& changed) { view.layer().contours().setStyle(changed); }, member);
    };
    return schemaOf<ImageView>(
        {style("colour_map", &ImageStyle::map)
             .label(TEXT("Colours"))
             .choices({{"grey", TEXT("Grey")},
                       {"viridis", TEXT("Viridis")},
                       {"inferno", TEXT("Inferno")},
                       {"magma", TEXT("Magma")},
                       {"cividis", TEXT("Cividis")},
                       {"diverging", TEXT("Diverging")},
                       {"negative", TEXT("Negative grey")},
                       {"blue_red", TEXT("Blue, white and red")}})
             .help(TEXT("The colours from the lower limit to the upper.")),
         style("stretch", &ImageStyle::stretch)
             .label(TEXT("Stretch"))
             .choices({{"linear", TEXT("Linear")},
                       {"sqrt", TEXT("Square root")},
                       {"log", TEXT("Logarithmic")},
                       {"asinh", TEXT("Asinh")}})
             .help(TEXT("All but linear give faint values more of the colours.")),
         style("low_percentile", &ImageStyle::lowPercentile)
             .label(TEXT("Lower percentile"))
             .unit("%")
             .range(0, 100)
             .help(TEXT("This share of the pixels lies below the lower limit.")),
         style("high_percentile", &ImageStyle::highPercentile)
             .label(TEXT("Upper percentile"))
             .unit("%")
             .range(0, 100)
             .help(TEXT("This share of the pixels lies below the upper limit.")),
         held("fixed_limits", &HeldLimits::isOn)
             .label(TEXT("Fixed limits"))
             .help(TEXT("Two given values take the place of the percentiles.")),
         held("low", &HeldLimits::low)
             .label(TEXT("Lower limit"))
             .enabledWhen("fixed_limits", {"true"})
             .help(TEXT("The value at the bottom of the colour bar.")),
         held("high", &HeldLimits::high)
             .label(TEXT("Upper limit"))
             .enabledWhen("fixed_limits", {"true"})
             .help(TEXT("The value at the top of the colour bar.")),
         zoom("zoom", &ImageZoom::factor)
             .label(TEXT("Zoom"))
             .range(1, 1e6)
             .help(TEXT("The magnification; 1 shows everything.")),
         zoom("centre_x", &ImageZoom::centreX)
             .label(TEXT("Centre from the left"))
             .range(0, 1)
             .help(TEXT("The middle of the zoomed part, as a share of the picture's width.")),
         zoom("centre_y", &ImageZoom::centreY)
             .label(TEXT("Centre from the top"))
             .range(0, 1)
             .help(TEXT("The middle of the zoomed part, as a share of the picture's height.")),
         field<ImageView>(
             "square_pixels", [](ImageView& view) { return view.imageStyle().frame.pixelAspect > 0; },
             [](ImageView& view, bool on) {
                 ImageStyle changed = view.imageStyle();
                 changed.frame.pixelAspect = on ? 1 : 0;
                 view.setImageStyle(changed);
             })
             .label(TEXT("Square pixels"))
             .help(TEXT("Keeps the picture's own shape, where it would otherwise fill the view.")),
         field<ImageView>(
             "profiles", [](ImageView& view) { return view.profilesShown(); },
             [](ImageView& view, bool on) { view.setProfilesShown(on); })
             .label(TEXT("Profiles"))
             .help(TEXT("Draws the values along the row and the column under the pointer.")),
         field<ImageView>(
             "regions", [](ImageView& view) { return view.layer().regionSet().ownText(); },
             [](ImageView& view, const std::string& text) { view.layer().regionSet().setOwnText(text); })
             .label(TEXT("Regions"))
             .help(TEXT("The regions on the picture, in the words of DS9.")),
         contour("contours", &ContourStyle::isOn).label(TEXT("Contours")).help(TEXT("Draws lines of equal value.")),
         contour("contour_levels", &ContourStyle::levels)
             .label(TEXT("Levels"))
             .help(TEXT("A list like 0.5, 10%, 3sigma: values, shares of the peak, or multiples of the noise. Empty "
                        "starts at three times the noise, and doubles.")),
         contour("contours_of", &ContourStyle::source)
             .label(TEXT("Picture"))
             .help(TEXT("The name of another view, whose contours are drawn in place of this one's."))});
}

Schema<PlotView> plotSchema() {
    const auto framing = [](const char* key, auto member) {
        return part<PlotView>(key, &PlotView::framing, &PlotView::setFraming, member);
    };
    const auto scale = [&](const char* key, AxisScale PlotFraming::* member, Text label) {
        return framing(key, member)
            .label(label)
            .choices({{"auto", TEXT("Automatic")}, {"linear", TEXT("Linear")}, {"log", TEXT("Logarithmic")}})
            .help(TEXT("A logarithmic axis leaves out points that are not positive."));
    };
    const auto edge = [&](const char* key, double PlotFraming::* member, Text label) {
        return framing(key, member)
            .label(label)
            .enabledWhen("zoomed", {"true"})
            .help(TEXT("The value at this edge of the plot, in the axis's unit."));
    };
    return schemaOf<PlotView>(
        {scale("x_scale", &PlotFraming::xScale, TEXT("Horizontal axis")),
         scale("y_scale", &PlotFraming::yScale, TEXT("Vertical axis")),
         framing("zoomed", &PlotFraming::isZoomed)
             .label(TEXT("Zoomed"))
             .help(TEXT("The plot keeps the four given edges, whatever the curves do.")),
         edge("left", &PlotFraming::left, TEXT("Left edge")), edge("right", &PlotFraming::right, TEXT("Right edge")),
         edge("bottom", &PlotFraming::bottom, TEXT("Bottom edge")), edge("top", &PlotFraming::top, TEXT("Top edge"))});
}

Schema<SceneView> sceneSchema() {
    const auto pose = [](const char* key, double ScenePose::* member, Text label) {
        return part<SceneView>(key, &SceneView::pose, &SceneView::setPose, member).label(label);
    };
    return schemaOf<SceneView>(
        {pose("turn_deg", &ScenePose::turnDeg, TEXT("Turn"))
             .unit("°")
             .range(-360, 360)
             .help(TEXT("Turns the scene about its upright axis, counter-clockwise from above.")),
         pose("tilt_deg", &ScenePose::tiltDeg, TEXT("Tilt"))
             .unit("°")
             .range(-360, 360)
             .help(TEXT("Tilts the top of the scene towards the viewer.")),
         pose("zoom", &ScenePose::zoom, TEXT("Zoom"))
             .range(ScenePose::leastZoom, ScenePose::greatestZoom)
             .help(TEXT("The magnification; 1 shows everything.")),
         pose("shift_x", &ScenePose::shiftX, TEXT("Shift to the right"))
             .range(-ScenePose::greatestShift, ScenePose::greatestShift)
             .help(TEXT("Moves the scene across the view, in units of its radius.")),
         pose("shift_y", &ScenePose::shiftY, TEXT("Shift upwards"))
             .range(-ScenePose::greatestShift, ScenePose::greatestShift)
             .help(TEXT("Moves the scene across the view, in units of its radius."))});
}

} // namespace

Section View::viewSettings() {
    static const auto schema = schemaOf<View>({});
    return bound(schema, *this);
}

Section ImageView::viewSettings() {
    static const auto schema = imageSchema();
    return bound(schema, *this);
}

Section PlotView::viewSettings() {
    static const auto schema = plotSchema();
    return bound(schema, *this);
}

Section SceneView::viewSettings() {
    static const auto schema = sceneSchema();
    return bound(schema, *this);
}

} // namespace skybeam
