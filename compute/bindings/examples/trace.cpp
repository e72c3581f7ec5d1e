// Traces 100,000 rays through start.00 to start.03 of the working folder.
#include <skybeam/shadow.hpp>

#include <iostream>

int main() try {
    skybeam::shadow::Source source;
    source.load("start.00");
    source.set("NPOINT", 100000);

    skybeam::shadow::Beam beam;
    beam.genSource(source);
    beam.write("begin.dat");

    for (int number = 1; number <= 3; ++number) {
        skybeam::shadow::OE element;
        element.load("start.0" + std::to_string(number));
        beam.trace(element, number);
        beam.write("star.0" + std::to_string(number));
    }
} catch (const skybeam::Exception& error) {
    std::cerr << error.what() << '\n';
    return static_cast<int>(error.kind());
}
