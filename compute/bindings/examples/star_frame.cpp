// Renders Orion's belt, and reads the frame and the report without any file.
#include <skybeam/job.hpp>

#include <algorithm>
#include <iostream>

int main() try {
    skybeam::Job job("stars", "render");
    job.set("attitude.ra_deg", 83.8).set("attitude.dec_deg", -1.2).set("camera.width_px", 512);
    const skybeam::JobResult result = job.run();

    const skybeam::Array& frame = result.arrays.at("frame");
    const auto* pixels = static_cast<const float*>(frame.data.get());
    std::cout << result.number("stars") << " stars, brightest pixel "
              << *std::max_element(pixels, pixels + frame.shape[0] * frame.shape[1]) << '\n';
} catch (const skybeam::Exception& error) {
    std::cerr << error.what() << '\n';
    return static_cast<int>(error.kind());
}
