"""Traces 100,000 rays through start.00 to start.03 of the working folder."""

import skybeam.shadow as Shadow

source = Shadow.Source()
source.load("start.00")
source.NPOINT = 100_000

beam = Shadow.Beam()
beam.genSource(source)
beam.write("begin.dat")

for number in (1, 2, 3):
    element = Shadow.OE()
    element.load(f"start.{number:02}")
    beam.traceOE(element, number)
    beam.write(f"star.{number:02}")
