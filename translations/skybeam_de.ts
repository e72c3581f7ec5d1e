<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>LessonDraft</name>
    <message>
        <source>Write its text in the tab Beginning.</source>
        <translation>Schreiben Sie seinen Text im Reiter „Start“.</translation>
    </message>
    <message>
        <source>Write its question.</source>
        <translation>Schreiben Sie seine Frage.</translation>
    </message>
    <message>
        <source>Give two to nine choices, one on each line.</source>
        <translation>Geben Sie zwei bis neun Antworten an, eine je Zeile.</translation>
    </message>
    <message>
        <source>Say which choice is right.</source>
        <translation>Geben Sie an, welche Antwort richtig ist.</translation>
    </message>
    <message>
        <source>Give the right number, and a tolerance such as 2 or 10%.</source>
        <translation>Geben Sie die richtige Zahl an und eine Toleranz wie 2 oder 10%.</translation>
    </message>
    <message>
        <source>Choose the goal&apos;s figure, and give it a lower limit, an upper one, or both.</source>
        <translation>Wählen Sie die Kennzahl des Ziels und geben Sie ihr eine Untergrenze, eine Obergrenze oder beide.</translation>
    </message>
    <message>
        <source>Choose the controls that reach the goal in the tab Beginning.</source>
        <translation>Wählen Sie im Reiter „Start“ die Regler, mit denen das Ziel erreicht wird.</translation>
    </message>
    <message>
        <source>Set the page up, and press Add Step.</source>
        <translation>Richten Sie die Seite ein und drücken Sie „Neuer Schritt“.</translation>
    </message>
    <message>
        <source>Give the lesson a title.</source>
        <translation>Geben Sie der Lektion einen Titel.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Sphere, toroid and ellipsoid</source>
        <extracomment>aberrations: title</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Kugel, Toroid und Ellipsoid</translation>
    </message>
    <message>
        <source>A mirror as a lens</source>
        <extracomment>aberrations, step 1: title</extracomment>
        <translation>Ein Spiegel als Linse</translation>
    </message>
    <message>
        <source>A hollow mirror of radius $R$ focuses a source at the distance $p$ on a screen at the distance $q$ if $$\frac{1}{p} + \frac{1}{q} = \frac{2}{R \sin\theta}$$ where $\theta$ is the grazing angle. That holds only for rays near the mirror&apos;s middle. This lesson is about the others.</source>
        <extracomment>aberrations, step 1: text</extracomment>
        <translation>Ein Hohlspiegel mit dem Radius $R$ fokussiert eine Quelle im Abstand $p$ auf einen Schirm im Abstand $q$, wenn $$\frac{1}{p} + \frac{1}{q} = \frac{2}{R \sin\theta}$$ gilt, mit dem Glanzwinkel $\theta$. Das stimmt nur für Strahlen nahe der Spiegelmitte. In dieser Lektion geht es um die anderen.</translation>
    </message>
    <message>
        <source>The source, the mirror and the screen from the side. The true angle is only half a degree.</source>
        <extracomment>aberrations, step 1: caption</extracomment>
        <translation>Quelle, Spiegel und Schirm von der Seite. Der wahre Winkel beträgt nur ein halbes Grad.</translation>
    </message>
    <message>
        <source>A sphere</source>
        <extracomment>aberrations, step 2: title</extracomment>
        <translation>Eine Kugel</translation>
    </message>
    <message>
        <source>X-rays reflect well only at a grazing angle, here 10 mrad. A flat mirror stands 30 m from a tiny source, and the beam meets a screen 10 m further on. We will make the mirror a sphere, with the radius that focuses the beam vertically.</source>
        <extracomment>aberrations, step 2: text</extracomment>
        <translation>Röntgenstrahlen werden nur bei streifendem Einfall gut reflektiert, hier unter 10 mrad. Ein Planspiegel steht 30 m von einer winzigen Quelle entfernt, und 10 m dahinter trifft der Strahl auf einen Schirm. Wir geben dem Spiegel die Form einer Kugel, mit dem Radius, der den Strahl vertikal fokussiert.</translation>
    </message>
    <message>
        <source>What will the screen show?</source>
        <extracomment>aberrations, step 2: question</extracomment>
        <translation>Was wird der Schirm zeigen?</translation>
    </message>
    <message>
        <source>A small spot</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>Einen kleinen Fleck</translation>
    </message>
    <message>
        <source>A horizontal line</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>Eine waagerechte Linie</translation>
    </message>
    <message>
        <source>A vertical line</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>Eine senkrechte Linie</translation>
    </message>
    <message>
        <source>At a grazing angle θ, a radius R gives the focal length R sin θ / 2 along the mirror, but R / (2 sin θ) across it. Here those are 7.5 m and 75 km, so the beam is hardly focused sideways at all. This aberration is astigmatism.</source>
        <extracomment>aberrations, step 2: explanation</extracomment>
        <translation>Beim Glanzwinkel θ ergibt ein Radius R längs des Spiegels die Brennweite R sin θ / 2, quer dazu aber R / (2 sin θ). Hier sind das 7,5 m und 75 km, seitlich wird der Strahl also so gut wie gar nicht fokussiert. Dieser Abbildungsfehler heißt Astigmatismus.</translation>
    </message>
    <message>
        <source>A toroid</source>
        <extracomment>aberrations, step 3: title</extracomment>
        <translation>Ein Toroid</translation>
    </message>
    <message>
        <source>A toroid has two radii, like a bicycle tyre: 1500 m along the beam, and only 15 cm across it. Both focal lengths are then 7.5 m. The source is round, and we will magnify the picture to see its image.</source>
        <extracomment>aberrations, step 3: text</extracomment>
        <translation>Ein Toroid hat zwei Radien, wie ein Fahrradreifen: 1500 m längs des Strahls und nur 15 cm quer dazu. Beide Brennweiten betragen dann 7,5 m. Die Quelle ist rund, und wir vergrößern die Ansicht, um ihr Bild zu sehen.</translation>
    </message>
    <message>
        <source>What will the image look like?</source>
        <extracomment>aberrations, step 3: question</extracomment>
        <translation>Wie wird das Bild aussehen?</translation>
    </message>
    <message>
        <source>A round spot</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>Ein runder Fleck</translation>
    </message>
    <message>
        <source>A spot with a tail on one side</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>Ein Fleck mit einem Schweif auf einer Seite</translation>
    </message>
    <message>
        <source>A ring</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>Ein Ring</translation>
    </message>
    <message>
        <source>The astigmatism is gone, and millimetres have become micrometres. But the two radii are right only at the mirror&apos;s middle. Rays that land to the left or right of it, or towards its ends, all miss the focus on the same side. This tail is called coma.</source>
        <extracomment>aberrations, step 3: explanation</extracomment>
        <translation>Der Astigmatismus ist fort, und aus Millimetern sind Mikrometer geworden. Doch die beiden Radien stimmen nur in der Mitte des Spiegels. Strahlen, die links oder rechts davon oder zu den Enden hin auftreffen, verfehlen den Fokus alle auf derselben Seite. Dieser Schweif heißt Koma.</translation>
    </message>
    <message>
        <source>A wider fan</source>
        <extracomment>aberrations, step 4: title</extracomment>
        <translation>Ein breiterer Fächer</translation>
    </message>
    <message>
        <source>More light would be welcome. The mirror now takes a horizontal fan of ±100 µrad from the source, and we will open that to ±200 µrad.</source>
        <extracomment>aberrations, step 4: text</extracomment>
        <translation>Mehr Licht wäre willkommen. Der Spiegel nimmt jetzt von der Quelle einen horizontalen Fächer von ±100 µrad auf, und wir öffnen ihn auf ±200 µrad.</translation>
    </message>
    <message>
        <source>How long will the tail become?</source>
        <extracomment>aberrations, step 4: question</extracomment>
        <translation>Wie lang wird der Schweif?</translation>
    </message>
    <message>
        <source>As long as now</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>So lang wie jetzt</translation>
    </message>
    <message>
        <source>About twice as long</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>Etwa doppelt so lang</translation>
    </message>
    <message>
        <source>About four times as long</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>Etwa viermal so lang</translation>
    </message>
    <message>
        <source>Coma grows with the square of a ray&apos;s distance from the mirror&apos;s middle. The vertical rms size goes from 6 µm to 24 µm, although only the horizontal fan has changed. Closing a slit is the simplest cure for an aberration, and it costs light.</source>
        <extracomment>aberrations, step 4: explanation</extracomment>
        <translation>Die Koma wächst mit dem Quadrat des Abstands eines Strahls von der Spiegelmitte. Die vertikale rms-Größe steigt von 6 µm auf 24 µm, obwohl sich nur der horizontale Fächer geändert hat. Einen Spalt zu schließen ist das einfachste Mittel gegen einen Abbildungsfehler, und es kostet Licht.</translation>
    </message>
    <message>
        <source>One to one</source>
        <extracomment>aberrations, step 5: title</extracomment>
        <translation>Eins zu eins</translation>
    </message>
    <message>
        <source>So far the toroid has made the source three times smaller. We will move the screen to 30 m, as far from the mirror as the source is, and choose the radii to suit. A perfect image would then be three times larger than before.</source>
        <extracomment>aberrations, step 5: text</extracomment>
        <translation>Bisher hat das Toroid die Quelle auf ein Drittel verkleinert. Wir rücken den Schirm auf 30 m, so weit vom Spiegel wie die Quelle, und wählen die Radien passend dazu. Ein perfektes Bild wäre dann dreimal so groß wie zuvor.</translation>
    </message>
    <message>
        <source>What happens to the real spot?</source>
        <extracomment>aberrations, step 5: question</extracomment>
        <translation>Was geschieht mit dem wirklichen Fleck?</translation>
    </message>
    <message>
        <source>All of it grows threefold</source>
        <extracomment>aberrations, step 5: choices</extracomment>
        <translation>Er wächst im Ganzen auf das Dreifache</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <extracomment>aberrations, step 5: choices
----------
north-south, step 2: choices</extracomment>
        <translation>Er bleibt, wie er ist</translation>
    </message>
    <message>
        <source>It loses its tail</source>
        <extracomment>aberrations, step 5: choices</extracomment>
        <translation>Er verliert seinen Schweif</translation>
    </message>
    <message>
        <source>With equal distances the way in and the way out are mirror images, and their comas cancel. The spot is now about as large as the source, 3 µm rms. That is why toroids are best used near a magnification of 1.</source>
        <extracomment>aberrations, step 5: explanation</extracomment>
        <translation>Bei gleichen Abständen sind die Wege vor und hinter dem Spiegel symmetrisch, und ihre Komafehler heben sich auf. Der Fleck ist nun etwa so groß wie die Quelle, 3 µm rms. Deshalb setzt man Toroide am besten nahe dem Abbildungsmaßstab 1 ein.</translation>
    </message>
    <message>
        <source>An ellipsoid</source>
        <extracomment>aberrations, step 6: title</extracomment>
        <translation>Ein Ellipsoid</translation>
    </message>
    <message>
        <source>The screen is back at 10 m, and so is the tail. We will replace the toroid by a piece of an ellipsoid, with the source in one focus and the screen in the other. The source measures 3 µm rms.</source>
        <extracomment>aberrations, step 6: text</extracomment>
        <translation>Der Schirm steht wieder bei 10 m, und auch der Schweif ist wieder da. Wir ersetzen das Toroid durch ein Stück eines Ellipsoids, mit der Quelle im einen Brennpunkt und dem Schirm im anderen. Die Quelle misst 3 µm rms.</translation>
    </message>
    <message>
        <source>Every path from one focus to the other by way of the surface has the same length, so a point is imaged without any aberration, however wide the fan. What remains is the source&apos;s own size, reduced in the ratio of the distances, 10 m to 30 m.</source>
        <extracomment>aberrations, step 6: explanation</extracomment>
        <translation>Jeder Weg von einem Brennpunkt über die Oberfläche zum anderen ist gleich lang. Ein Punkt wird daher ohne jeden Fehler abgebildet, wie breit der Fächer auch ist. Übrig bleibt die Größe der Quelle selbst, verkleinert im Verhältnis der Abstände, 10 m zu 30 m.</translation>
    </message>
    <message>
        <source>Perfect for one point only</source>
        <extracomment>aberrations, step 7: title</extracomment>
        <translation>Perfekt nur für einen Punkt</translation>
    </message>
    <message>
        <source>No mirror is mounted perfectly. We will tilt the ellipsoid by 2 µrad, which lifts one end of its 15 cm footprint by 0.3 µm against the other.</source>
        <extracomment>aberrations, step 7: text</extracomment>
        <translation>Kein Spiegel ist perfekt montiert. Wir kippen das Ellipsoid um 2 µrad, was das eine Ende seines 15 cm langen Footprints um 0,3 µm gegenüber dem anderen anhebt.</translation>
    </message>
    <message>
        <source>What happens to the spot?</source>
        <extracomment>aberrations, step 7: question</extracomment>
        <translation>Was geschieht mit dem Fleck?</translation>
    </message>
    <message>
        <source>Nothing that can be seen</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>Nichts Sichtbares</translation>
    </message>
    <message>
        <source>It moves, and stays as sharp</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>Er wandert und bleibt gleich scharf</translation>
    </message>
    <message>
        <source>It moves, and blurs</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>Er wandert und wird unscharf</translation>
    </message>
    <message>
        <source>The beam turns by twice the tilt, so the spot moves by 40 µm. The grazing angle has changed as well, which shortens one focal length and lengthens the other: astigmatism is back, and the spot is a third wider.</source>
        <extracomment>aberrations, step 7: explanation</extracomment>
        <translation>Der Strahl dreht sich um das Doppelte der Kippung, der Fleck wandert also um 40 µm. Auch der Glanzwinkel hat sich geändert, was die eine Brennweite verkürzt und die andere verlängert: Der Astigmatismus ist zurück, und der Fleck ist um ein Drittel breiter.</translation>
    </message>
    <message>
        <source>A focus under 1 µm</source>
        <extracomment>aberrations, step 8: title</extracomment>
        <translation>Ein Fokus unter 1 µm</translation>
    </message>
    <message>
        <source>The ellipsoid is aligned again, and stands halfway between the source and the screen. Its shape follows the two distances that you choose.</source>
        <extracomment>aberrations, step 8: text</extracomment>
        <translation>Das Ellipsoid ist wieder justiert und steht mitten zwischen Quelle und Schirm. Seine Form folgt den beiden Abständen, die Sie wählen.</translation>
    </message>
    <message>
        <source>Bring the vertical rms size of the focus under 1 µm.</source>
        <extracomment>aberrations, step 8: question</extracomment>
        <translation>Bringen Sie die vertikale Größe des Fokus (rms) unter 1 µm.</translation>
    </message>
    <message>
        <source>The image of a source of size $\sigma$ measures $$\sigma&apos; = \sigma \frac{q}{p}$$ so the screen must be over three times nearer than the source. The solution shown has 8 m and 32 m. This is why beamlines for small spots are long.</source>
        <extracomment>aberrations, step 8: explanation</extracomment>
        <translation>Das Bild einer Quelle der Größe $\sigma$ misst $$\sigma&apos; = \sigma \frac{q}{p}$$ Der Schirm muss also mehr als dreimal so nah sein wie die Quelle. Die gezeigte Lösung hat 8 m und 32 m. Deshalb sind Strahlführungen für kleine Flecke lang.</translation>
    </message>
    <message>
        <source>CLEAN and weighting</source>
        <extracomment>clean: title</extracomment>
        <translation>CLEAN und Gewichtung</translation>
    </message>
    <message>
        <source>Taking the sidelobes away</source>
        <extracomment>clean, step 1: title</extracomment>
        <translation>Die Nebenkeulen entfernen</translation>
    </message>
    <message>
        <source>This is one point of 1 Jy. All the pattern around it is the dirty beam. CLEAN finds the brightest pixel, subtracts a little of the beam there, and starts again.</source>
        <extracomment>clean, step 1: text</extracomment>
        <translation>Dies ist ein Punkt von 1 Jy. Das ganze Muster um ihn ist der Dirty Beam. CLEAN sucht das hellste Pixel, zieht dort ein wenig vom Beam ab und beginnt von vorn.</translation>
    </message>
    <message>
        <source>What will be left when it stops?</source>
        <extracomment>clean, step 1: question</extracomment>
        <translation>Was bleibt übrig, wenn es aufhört?</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>Gar nichts</translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>A fainter copy of the pattern</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>Eine schwächere Kopie des Musters</translation>
    </message>
    <message>
        <source>Uniform weights</source>
        <extracomment>clean, step 2: title</extracomment>
        <translation>Uniforme Gewichte</translation>
    </message>
    <message>
        <source>Most baselines are short, so the middle of the uv plane has most of the weight. Uniform weighting gives every filled cell of the plane the same weight.</source>
        <extracomment>clean, step 2: text</extracomment>
        <translation>Die meisten Basislinien sind kurz, also hat die Mitte der uv-Ebene das meiste Gewicht. Uniforme Gewichtung gibt jeder belegten Zelle der Ebene dasselbe Gewicht.</translation>
    </message>
    <message>
        <source>What happens to the image?</source>
        <extracomment>clean, step 2: question</extracomment>
        <translation>Was geschieht mit dem Bild?</translation>
    </message>
    <message>
        <source>It is sharper and noisier</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>Es wird schärfer und rauscht mehr</translation>
    </message>
    <message>
        <source>It is sharper and less noisy</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>Es wird schärfer und rauscht weniger</translation>
    </message>
    <message>
        <source>It is blurred and less noisy</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>Es wird unschärfer und rauscht weniger</translation>
    </message>
    <message>
        <source>The long baselines now count for more, so the beam narrows. But equally good measurements give the least noise when they have equal weights. Briggs weighting lies between the two.</source>
        <extracomment>clean, step 2: explanation</extracomment>
        <translation>Die langen Basislinien zählen nun mehr, also wird der Beam schmaler. Gleich gute Messungen rauschen aber am wenigsten, wenn sie gleiche Gewichte haben. Die Briggs-Gewichtung liegt dazwischen.</translation>
    </message>
    <message>
        <source>A source that is no point</source>
        <extracomment>clean, step 3: title</extracomment>
        <translation>Eine Quelle, die kein Punkt ist</translation>
    </message>
    <message>
        <source>This galaxy has 1 Jy too, but most of it lies in two faint, wide lobes. CLEAN has built them from points, until no pixel stood out of the noise. Multi-scale CLEAN also tries Gaussians of several widths.</source>
        <extracomment>clean, step 3: text</extracomment>
        <translation>Auch diese Galaxie hat 1 Jy, doch das meiste liegt in zwei schwachen, breiten Keulen. CLEAN hat sie aus Punkten gebaut, bis kein Pixel mehr aus dem Rauschen ragte. Multiskalen-CLEAN versucht auch Gaußfunktionen verschiedener Breite.</translation>
    </message>
    <message>
        <source>How much flux will it find?</source>
        <extracomment>clean, step 3: question</extracomment>
        <translation>Wie viel Fluss wird es finden?</translation>
    </message>
    <message>
        <source>Less</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>The same</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>Gleich viel</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>A wide patch can be faint in every pixel and still be far above the noise as a whole. Points leave it in the residual, and wide components take it up.</source>
        <extracomment>clean, step 3: explanation</extracomment>
        <translation>Ein breiter Fleck kann in jedem Pixel schwach sein und als Ganzes doch weit über dem Rauschen liegen. Punkte lassen ihn im Residuum, breite Komponenten nehmen ihn auf.</translation>
    </message>
    <message>
        <source>Coherence and the real spot</source>
        <extracomment>coherence: title</extracomment>
        <translation>Kohärenz und der wirkliche Fleck</translation>
    </message>
    <message>
        <source>Closing the slit</source>
        <extracomment>coherence, step 1: title</extracomment>
        <translation>Den Spalt schließen</translation>
    </message>
    <message>
        <source>The rays&apos; image stays as it was, because every point of the source still sends rays through the slit. But a wave that is cut to 20 µm spreads, and its focus is three times as wide as the image.</source>
        <extracomment>coherence, step 1: explanation</extracomment>
        <translation>Das Bild der Strahlen bleibt, wie es war, denn jeder Punkt der Quelle schickt weiterhin Strahlen durch den Spalt. Eine auf 20 µm beschnittene Welle läuft aber auseinander, und ihr Fokus ist dreimal so breit wie das Bild.</translation>
    </message>
    <message>
        <source>What the narrow slit buys</source>
        <extracomment>coherence, step 2: title</extracomment>
        <translation>Was der enge Spalt einbringt</translation>
    </message>
    <message>
        <source>The light behind this slit is almost coherent across its width. Suppose that a new ring makes the electron beam three times narrower.</source>
        <extracomment>coherence, step 2: text</extracomment>
        <translation>Das Licht hinter diesem Spalt ist über seine Breite fast kohärent. Angenommen, ein neuer Ring macht den Elektronenstrahl dreimal schmaler.</translation>
    </message>
    <message>
        <source>How much narrower will the focus be?</source>
        <extracomment>coherence, step 2: question</extracomment>
        <translation>Wie viel schmaler wird der Fokus?</translation>
    </message>
    <message>
        <source>Three times</source>
        <extracomment>coherence, step 2: choices</extracomment>
        <translation>Dreimal</translation>
    </message>
    <message>
        <source>Light is coherent when the optics cannot tell one point of the source from another, so a smaller source leaves the focus as it is. The gain is another: the slit could now be three times as wide, and pass three times as much coherent light.</source>
        <extracomment>coherence, step 2: explanation</extracomment>
        <translation>Licht ist kohärent, wenn die Optik die Punkte der Quelle nicht unterscheiden kann; eine kleinere Quelle lässt den Fokus also, wie er ist. Der Gewinn liegt anderswo: Der Spalt dürfte nun dreimal so breit sein und dreimal so viel kohärentes Licht durchlassen.</translation>
    </message>
    <message>
        <source>Earth-rotation synthesis</source>
        <extracomment>earth-rotation: title</extracomment>
        <translation>Erdrotationssynthese</translation>
    </message>
    <message>
        <source>A baseline</source>
        <extracomment>earth-rotation, step 1: title</extracomment>
        <translation>Eine Basislinie</translation>
    </message>
    <message>
        <source>Two antennas at the distance $B$ form a baseline. The wave from a source at the angle $\theta$ has further to go to one of them, so their signals differ by the phase $$\varphi = 2\pi \frac{B \sin\theta}{\lambda}$$ An interferometer measures that phase, and makes its images from it.</source>
        <extracomment>earth-rotation, step 1: text</extracomment>
        <translation>Zwei Antennen im Abstand $B$ bilden eine Basislinie. Die Welle einer Quelle unter dem Winkel $\theta$ hat zu einer von ihnen den weiteren Weg, ihre Signale unterscheiden sich also um die Phase $$\varphi = 2\pi \frac{B \sin\theta}{\lambda}$$ Ein Interferometer misst diese Phase und macht daraus seine Bilder.</translation>
    </message>
    <message>
        <source>A wave reaches one antenna later than the other.</source>
        <extracomment>earth-rotation, step 1: caption</extracomment>
        <translation>Eine Welle erreicht die eine Antenne später als die andere.</translation>
    </message>
    <message>
        <source>One pair of antennas</source>
        <extracomment>earth-rotation, step 2: title</extracomment>
        <translation>Ein Antennenpaar</translation>
    </message>
    <message>
        <source>Two antennas, 1 km apart, take a brief look at a point source at the celestial pole. Their baseline, as the source sees it and in wavelengths, is one point of the uv plane. Taking the pair in the other order gives the opposite point.</source>
        <extracomment>earth-rotation, step 2: text</extracomment>
        <translation>Zwei Antennen im Abstand von 1 km blicken kurz auf eine Punktquelle am Himmelspol. Ihre Basislinie, von der Quelle aus gesehen und in Wellenlängen gemessen, ist ein Punkt der uv-Ebene. Nimmt man das Paar in umgekehrter Reihenfolge, erhält man den gegenüberliegenden Punkt.</translation>
    </message>
    <message>
        <source>What image does this one measurement give?</source>
        <extracomment>earth-rotation, step 2: question</extracomment>
        <translation>Welches Bild liefert diese eine Messung?</translation>
    </message>
    <message>
        <source>A point</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>Einen Punkt</translation>
    </message>
    <message>
        <source>A round blur</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>Einen runden, unscharfen Fleck</translation>
    </message>
    <message>
        <source>Stripes</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>A baseline measures one Fourier component of the sky: one wave, whose crests lie a wavelength over the baseline&apos;s length apart, here 12″. The source could be on any crest, and anywhere along it. An image needs many waves, of many spacings and directions.</source>
        <extracomment>earth-rotation, step 2: explanation</extracomment>
        <translation>Eine Basislinie misst eine Fourier-Komponente des Himmels: eine Welle, deren Kämme den Abstand Wellenlänge durch Basislinienlänge haben, hier 12″. Die Quelle könnte auf jedem Kamm liegen, und überall auf ihm. Ein Bild braucht viele Wellen mit vielen Abständen und Richtungen.</translation>
    </message>
    <message>
        <source>Let the Earth turn</source>
        <extracomment>earth-rotation, step 3: title</extracomment>
        <translation>Die Erde dreht sich</translation>
    </message>
    <message>
        <source>We need not move the antennas, since the Earth does it for us. Seen from above the pole, the baseline turns once a day and keeps its length.</source>
        <extracomment>earth-rotation, step 3: text</extracomment>
        <translation>Wir müssen die Antennen nicht bewegen, denn das erledigt die Erde für uns. Von oberhalb des Pols gesehen dreht sich die Basislinie einmal am Tag und behält dabei ihre Länge.</translation>
    </message>
    <message>
        <source>What will the image be after 12 hours?</source>
        <extracomment>earth-rotation, step 3: question</extracomment>
        <translation>Wie sieht das Bild nach 12 Stunden aus?</translation>
    </message>
    <message>
        <source>Stripes in another direction</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>Streifen in einer anderen Richtung</translation>
    </message>
    <message>
        <source>A peak with rings round it</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>Ein Maximum mit Ringen darum</translation>
    </message>
    <message>
        <source>A clean point</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>Ein sauberer Punkt</translation>
    </message>
    <message>
        <source>Half a turn draws a whole circle, since each point comes with its opposite. Stripes of all directions agree only at the source, and add up to a peak there. The rings remain because all the stripes have the same spacing: we need baselines of other lengths.</source>
        <extracomment>earth-rotation, step 3: explanation</extracomment>
        <translation>Eine halbe Drehung zeichnet einen ganzen Kreis, da zu jedem Punkt der gegenüberliegende gehört. Streifen aller Richtungen stimmen nur am Ort der Quelle überein und addieren sich dort zu einem Maximum. Die Ringe bleiben, weil alle Streifen denselben Abstand haben: Wir brauchen Basislinien anderer Länge.</translation>
    </message>
    <message>
        <source>Many baselines</source>
        <extracomment>earth-rotation, step 4: title</extracomment>
        <translation>Viele Basislinien</translation>
    </message>
    <message>
        <source>These 27 antennas, in a Y like the Very Large Array, make 351 baselines at once. One brief look already shows the point, but the gaps in the uv plane surround it with false structure, the sidelobes.</source>
        <extracomment>earth-rotation, step 4: text</extracomment>
        <translation>Diese 27 Antennen, wie beim Very Large Array in einem Y aufgestellt, bilden 351 Basislinien zugleich. Schon ein kurzer Blick zeigt den Punkt, doch die Lücken in der uv-Ebene umgeben ihn mit falschen Strukturen, den Nebenkeulen.</translation>
    </message>
    <message>
        <source>What will eight hours of observing improve most?</source>
        <extracomment>earth-rotation, step 4: question</extracomment>
        <translation>Was verbessern acht Stunden Beobachtung am meisten?</translation>
    </message>
    <message>
        <source>The sharpness of the peak</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>Die Schärfe des Maximums</translation>
    </message>
    <message>
        <source>The sidelobes</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>Die Nebenkeulen</translation>
    </message>
    <message>
        <source>The height of the peak</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>Die Höhe des Maximums</translation>
    </message>
    <message>
        <source>Each baseline sweeps an arc of an ellipse, and the arcs fill the gaps, so the sidelobes fade. The peak narrows only a little: its width is set by the longest baselines, and those are no longer than before. The array now acts almost as one dish, kilometres wide.</source>
        <extracomment>earth-rotation, step 4: explanation</extracomment>
        <translation>Jede Basislinie überstreicht einen Ellipsenbogen, die Bögen füllen die Lücken, und so verblassen die Nebenkeulen. Das Maximum wird nur wenig schmaler: Seine Breite bestimmen die längsten Basislinien, und die sind nicht länger als zuvor. Das Array wirkt nun fast wie ein einziger, kilometergroßer Spiegel.</translation>
    </message>
    <message>
        <source>A source on the equator</source>
        <extracomment>earth-rotation, step 5: title</extracomment>
        <translation>Eine Quelle am Äquator</translation>
    </message>
    <message>
        <source>The tracks are circles for a source at the pole, and ellipses for this one at a declination of 50°. We will turn to a source on the celestial equator, which sees the Earth spin from the side.</source>
        <extracomment>earth-rotation, step 5: text</extracomment>
        <translation>Für eine Quelle am Pol sind die Spuren Kreise, für diese bei 50° Deklination Ellipsen. Wir wenden uns einer Quelle am Himmelsäquator zu, die die Erddrehung von der Seite sieht.</translation>
    </message>
    <message>
        <source>What shape will the tracks have?</source>
        <extracomment>earth-rotation, step 5: question</extracomment>
        <translation>Welche Form werden die Spuren haben?</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Horizontal lines</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>Waagerechte Linien</translation>
    </message>
    <message>
        <source>Vertical lines</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>Senkrechte Linien</translation>
    </message>
    <message>
        <source>The ellipses are flattened by the sine of the declination, which is now 0. The Earth&apos;s turning no longer changes a baseline&apos;s north-south part, so gaps stay open between the lines. They show as a chain of sidelobes north and south of the source.</source>
        <extracomment>earth-rotation, step 5: explanation</extracomment>
        <translation>Die Ellipsen sind mit dem Sinus der Deklination gestaucht, und der ist jetzt 0. Die Erddrehung ändert den Nord-Süd-Anteil einer Basislinie nicht mehr, zwischen den Linien bleiben also Lücken. Sie zeigen sich als Kette von Nebenkeulen nördlich und südlich der Quelle.</translation>
    </message>
    <message>
        <source>A larger telescope</source>
        <extracomment>earth-rotation, step 6: title</extracomment>
        <translation>Ein größeres Teleskop</translation>
    </message>
    <message>
        <source>Here is a radio galaxy, observed for eight hours with the antennas drawn in to a radius of 500 m. We will move the same antennas out to 2000 m.</source>
        <extracomment>earth-rotation, step 6: text</extracomment>
        <translation>Hier ist eine Radiogalaxie, acht Stunden lang mit Antennen beobachtet, die auf einen Radius von 500 m zusammengerückt sind. Wir ziehen dieselben Antennen auf 2000 m auseinander.</translation>
    </message>
    <message>
        <source>The resolution is about a wavelength over the longest baseline, whatever the size of the dishes. The core and the hot spots stand out now. But the hole in the middle of the uv plane has grown too, so broad, smooth emission is measured less well.</source>
        <extracomment>earth-rotation, step 6: explanation</extracomment>
        <translation>Die Auflösung ist etwa die Wellenlänge geteilt durch die längste Basislinie, unabhängig von der Größe der Antennen. Der Kern und die Hotspots treten nun hervor. Doch auch das Loch in der Mitte der uv-Ebene ist gewachsen, sodass ausgedehnte, glatte Emission schlechter gemessen wird.</translation>
    </message>
    <message>
        <source>From rays to fringes</source>
        <extracomment>fringes: title</extracomment>
        <translation>Von Strahlen zu Interferenzen</translation>
    </message>
    <message>
        <source>The shadow of a hole</source>
        <extracomment>fringes, step 1: title</extracomment>
        <translation>Der Schatten eines Lochs</translation>
    </message>
    <message>
        <source>X-rays of 8 keV from a distant point pass a round hole 40 µm wide. Counting rays on a screen 1.33 m behind it gives an evenly lit disc. Now let each ray in the hole send out a wave, and add those waves with their phases.</source>
        <extracomment>fringes, step 1: text</extracomment>
        <translation>Röntgenstrahlen von 8 keV aus einem fernen Punkt passieren ein rundes Loch von 40 µm Durchmesser. Zählt man die Strahlen auf einem Schirm 1,33 m dahinter, ergibt sich eine gleichmäßig helle Scheibe. Nun soll jeder Strahl im Loch eine Welle aussenden, und wir addieren diese Wellen mit ihren Phasen.</translation>
    </message>
    <message>
        <source>What will the waves give in the very middle of the disc?</source>
        <extracomment>fringes, step 1: question</extracomment>
        <translation>Was ergeben die Wellen genau in der Mitte der Scheibe?</translation>
    </message>
    <message>
        <source>The same brightness as the rays</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>Dieselbe Helligkeit wie die Strahlen</translation>
    </message>
    <message>
        <source>A bright spot</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>Einen hellen Fleck</translation>
    </message>
    <message>
        <source>Darkness</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>The path by way of the hole&apos;s rim is one wavelength longer than the straight one. So the hole holds two Fresnel zones, a disc and a ring of equal area, whose waves arrive half a wavelength apart and cancel. The light is not lost: it goes into the bright ring.</source>
        <extracomment>fringes, step 1: explanation</extracomment>
        <translation>Der Weg über den Rand des Lochs ist eine Wellenlänge länger als der gerade. Das Loch enthält also zwei Fresnel-Zonen, eine Scheibe und einen Ring gleicher Fläche, deren Wellen um eine halbe Wellenlänge versetzt ankommen und sich auslöschen. Das Licht geht nicht verloren: Es landet im hellen Ring.</translation>
    </message>
    <message>
        <source>The hole from the side, with its two zones in blue and orange.</source>
        <extracomment>fringes, step 1: caption</extracomment>
        <translation>Das Loch von der Seite, mit seinen beiden Zonen in Blau und Orange.</translation>
    </message>
    <message>
        <source>One zone</source>
        <extracomment>fringes, step 2: title</extracomment>
        <translation>Eine Zone</translation>
    </message>
    <message>
        <source>From further away the paths differ less. At 2.76 m, the path by way of the rim is only half a wavelength longer than the straight one.</source>
        <extracomment>fringes, step 2: text</extracomment>
        <translation>Aus größerer Entfernung unterscheiden sich die Wege weniger. Bei 2,76 m ist der Weg über den Rand nur noch eine halbe Wellenlänge länger als der gerade.</translation>
    </message>
    <message>
        <source>What will be in the middle there?</source>
        <extracomment>fringes, step 2: question</extracomment>
        <translation>Was liegt dort in der Mitte?</translation>
    </message>
    <message>
        <source>A wider dark spot</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>Ein breiterer dunkler Fleck</translation>
    </message>
    <message>
        <source>The brightest point</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>Der hellste Punkt</translation>
    </message>
    <message>
        <source>An even grey</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>Ein gleichmäßiges Grau</translation>
    </message>
    <message>
        <source>Only the first zone is left, and nothing cancels it. The middle is four times as bright as it would be with no obstacle at all: the hole acts as a weak lens. Drag the image distance below 1.33 m, and the middle turns bright and dark by turns as more zones fit in.</source>
        <extracomment>fringes, step 2: explanation</extracomment>
        <translation>Nur die erste Zone ist übrig, und nichts löscht sie aus. Die Mitte ist viermal so hell wie ganz ohne Hindernis: Das Loch wirkt wie eine schwache Linse. Ziehen Sie den „Bildabstand“ unter 1,33 m, und die Mitte wird abwechselnd hell und dunkel, je mehr Zonen hineinpassen.</translation>
    </message>
    <message>
        <source>The far field</source>
        <extracomment>fringes, step 3: title</extracomment>
        <translation>Das Fernfeld</translation>
    </message>
    <message>
        <source>Both pictures now span a millimetre, and the screen will move to 40 m. That is twice as far from the source as the hole, so the rays will light a disc 80 µm wide.</source>
        <extracomment>fringes, step 3: text</extracomment>
        <translation>Beide Bilder umfassen jetzt einen Millimeter, und der Schirm rückt auf 40 m. Das ist doppelt so weit von der Quelle wie das Loch, die Strahlen werden also eine 80 µm breite Scheibe beleuchten.</translation>
    </message>
    <message>
        <source>How wide will the waves&apos; central spot be?</source>
        <extracomment>fringes, step 3: question</extracomment>
        <translation>Wie breit wird der zentrale Fleck der Wellen?</translation>
    </message>
    <message>
        <source>Narrower than the rays&apos; disc</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>Schmaler als die Scheibe der Strahlen</translation>
    </message>
    <message>
        <source>About as wide</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>Etwa gleich breit</translation>
    </message>
    <message>
        <source>Several times wider</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>Um ein Mehrfaches breiter</translation>
    </message>
    <message>
        <source>A smaller hole</source>
        <extracomment>fringes, step 4: title</extracomment>
        <translation>Ein kleineres Loch</translation>
    </message>
    <message>
        <source>Suppose that you want a smaller spot on this screen. The rays suggest a simple way: make the hole half as wide.</source>
        <extracomment>fringes, step 4: text</extracomment>
        <translation>Angenommen, Sie möchten auf diesem Schirm einen kleineren Fleck. Die Strahlen legen einen einfachen Weg nahe: das Loch halb so breit machen.</translation>
    </message>
    <message>
        <source>What will the waves&apos; spot do?</source>
        <extracomment>fringes, step 4: question</extracomment>
        <translation>Was macht der Fleck der Wellen?</translation>
    </message>
    <message>
        <source>Shrink to half</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>Er schrumpft auf die Hälfte</translation>
    </message>
    <message>
        <source>Stay as it is</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>Er bleibt, wie er ist</translation>
    </message>
    <message>
        <source>Grow to double</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>Er wächst auf das Doppelte</translation>
    </message>
    <message>
        <source>The rays&apos; disc is halved, but the real spot doubles, since its angle goes as λ / d. The tighter a wave is confined, the faster it spreads. For the same reason a mirror or a lens needs a large aperture to make a small focus.</source>
        <extracomment>fringes, step 4: explanation</extracomment>
        <translation>Die Scheibe der Strahlen halbiert sich, doch der wirkliche Fleck verdoppelt sich, denn sein Winkel ist proportional zu λ / d. Je enger eine Welle eingegrenzt wird, desto schneller läuft sie auseinander. Aus demselben Grund braucht ein Spiegel oder eine Linse für einen kleinen Fokus eine große Apertur.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <extracomment>fringes, step 5: title</extracomment>
        <translation>Aus dem Takt</translation>
    </message>
    <message>
        <source>The hole is 40 µm wide again. So far all rays have left the source in phase. We will give each a random phase, as a very rough window over the hole would.</source>
        <extracomment>fringes, step 5: text</extracomment>
        <translation>Das Loch ist wieder 40 µm breit. Bisher haben alle Strahlen die Quelle in Phase verlassen. Wir geben jedem eine zufällige Phase, wie es ein sehr raues Fenster vor dem Loch täte.</translation>
    </message>
    <message>
        <source>What becomes of the rings?</source>
        <extracomment>fringes, step 5: question</extracomment>
        <translation>Was wird aus den Ringen?</translation>
    </message>
    <message>
        <source>They stay</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>Sie bleiben</translation>
    </message>
    <message>
        <source>They turn into the rays&apos; disc</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>Sie werden zur Scheibe der Strahlen</translation>
    </message>
    <message>
        <source>They break up into grains</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>Sie zerfallen in Körner</translation>
    </message>
    <message>
        <source>The waves still interfere, but now at random. The grains are called speckle, and each is about as large as Airy&apos;s spot was. In incoherent light the phases change so fast that a detector averages countless such patterns, and sees no fringes.</source>
        <extracomment>fringes, step 5: explanation</extracomment>
        <translation>Die Wellen interferieren noch immer, nun aber zufällig. Die Körner heißen Speckles, und jedes ist etwa so groß wie zuvor das Airy-Scheibchen. In inkohärentem Licht wechseln die Phasen so schnell, dass ein Detektor über unzählige solcher Muster mittelt und keine Interferenzen sieht.</translation>
    </message>
    <message>
        <source>With the narrow slit again, 81 W reach the first crystal. The rhodium mirror before it reflects up to about 27 keV. That limit falls in proportion as the grazing angle grows.</source>
        <extracomment>heat-load, step 2: text</extracomment>
        <translation>Wieder mit dem engen Spalt erreichen 81 W den ersten Kristall. Der Rhodiumspiegel davor reflektiert bis etwa 27 keV. Diese Grenze sinkt in dem Maß, in dem der Glanzwinkel wächst.</translation>
    </message>
    <message>
        <source>Turn the mirror until the crystal takes under 50 W, and watch what that costs in flux.</source>
        <extracomment>heat-load, step 2: question</extracomment>
        <translation>Drehen Sie den Spiegel, bis der Kristall weniger als 50 W aufnimmt, und achten Sie darauf, wie viel Fluss das kostet.</translation>
    </message>
    <message>
        <source>At 6 mrad the mirror absorbs the second and third harmonics too, and still reflects most of the first. It spreads that heat over a long footprint, where it is far easier to remove than from the small spot on a crystal.</source>
        <extracomment>heat-load, step 2: explanation</extracomment>
        <translation>Bei 6 mrad absorbiert der Spiegel auch die zweite und die dritte Harmonische und reflektiert noch den größten Teil der ersten. Er verteilt diese Wärme auf eine lange Fläche, von der sie sich viel leichter abführen lässt als vom kleinen Fleck auf einem Kristall.</translation>
    </message>
    <message>
        <source>Lost in space</source>
        <extracomment>identification: title</extracomment>
        <translation>Verloren im All</translation>
    </message>
    <message>
        <source>Which stars are these?</source>
        <extracomment>identification, step 1: title</extracomment>
        <translation>Welche Sterne sind das?</translation>
    </message>
    <message>
        <source>A tracker has measured the 40 brightest points of its picture. It takes four neighbours, looks up the ratios of their distances in a table of the sky, and checks that the other points then fall on stars too. Those that do have rings. We will now keep the field of view from it.</source>
        <extracomment>identification, step 1: text</extracomment>
        <translation>Ein Sternsensor hat die 40 hellsten Punkte seines Bildes vermessen. Er nimmt vier Nachbarn, schlägt die Verhältnisse ihrer Abstände in einer Tabelle des Himmels nach und prüft, ob dann auch die übrigen Punkte auf Sterne fallen. Diese tragen Ringe. Nun verschweigen wir ihm das Sichtfeld.</translation>
    </message>
    <message>
        <source>Can it still find its attitude?</source>
        <extracomment>identification, step 1: question</extracomment>
        <translation>Findet er seine Lage trotzdem?</translation>
    </message>
    <message>
        <source>No, it needs the angles between the stars</source>
        <extracomment>identification, step 1: choices</extracomment>
        <translation>Nein, er braucht die Winkel zwischen den Sternen</translation>
    </message>
    <message>
        <source>Yes, and it finds the field of view too</source>
        <extracomment>identification, step 1: choices</extracomment>
        <translation>Ja, und das Sichtfeld dazu</translation>
    </message>
    <message>
        <source>Ratios of distances do not change with the magnification, nor in a mirror. Once four stars are known, their true distances give the scale.</source>
        <extracomment>identification, step 1: explanation</extracomment>
        <translation>Verhältnisse von Abständen ändern sich weder mit der Vergrößerung noch im Spiegel. Sind vier Sterne erkannt, ergeben ihre wahren Abstände den Maßstab.</translation>
    </message>
    <message>
        <source>Impostors</source>
        <extracomment>identification, step 2: title</extracomment>
        <translation>Hochstapler</translation>
    </message>
    <message>
        <source>Satellites, dust and protons make points that no catalogue holds. We will add 20 of them, as bright as the real stars.</source>
        <extracomment>identification, step 2: text</extracomment>
        <translation>Satelliten, Staub und Protonen erzeugen Punkte, die in keinem Katalog stehen. Wir fügen 20 davon hinzu, so hell wie die echten Sterne.</translation>
    </message>
    <message>
        <source>What happens to the attitude?</source>
        <extracomment>identification, step 2: question</extracomment>
        <translation>Was geschieht mit der Lage?</translation>
    </message>
    <message>
        <source>It is found as before</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>Sie wird gefunden wie zuvor</translation>
    </message>
    <message>
        <source>It is pulled aside</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>Sie wird zur Seite gezogen</translation>
    </message>
    <message>
        <source>Another part of the sky is taken for this one</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>Eine andere Himmelsgegend wird für diese gehalten</translation>
    </message>
    <message>
        <source>A pattern with an impostor proposes a wrong attitude, under which the other points fall on empty sky, and so it is dropped. One clean pattern is enough. The impostors, which have squares, then take no part in the fit.</source>
        <extracomment>identification, step 2: explanation</extracomment>
        <translation>Ein Muster mit einem Hochstapler schlägt eine falsche Lage vor, bei der die übrigen Punkte auf leeren Himmel fallen, und wird deshalb verworfen. Ein sauberes Muster genügt. Die Hochstapler, die Quadrate tragen, gehen dann nicht in die Anpassung ein.</translation>
    </message>
    <message>
        <source>The weak axis</source>
        <extracomment>identification, step 3: title</extracomment>
        <translation>Die schwache Achse</translation>
    </message>
    <message>
        <source>The error about the boresight is several times that across it. We will halve the field of view, and expose longer, so that the 40 stars are about as bright in the picture as before. Each pixel then covers half the angle.</source>
        <extracomment>identification, step 3: text</extracomment>
        <translation>Der Fehler um die Sichtachse ist ein Mehrfaches des Fehlers quer zu ihr. Wir halbieren das Sichtfeld und belichten länger, sodass die 40 Sterne im Bild etwa so hell sind wie zuvor. Jedes Pixel deckt dann den halben Winkel ab.</translation>
    </message>
    <message>
        <source>Which errors are halved?</source>
        <extracomment>identification, step 3: question</extracomment>
        <translation>Welche Fehler halbieren sich?</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Only that across the boresight</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>Nur der quer zur Sichtachse</translation>
    </message>
    <message>
        <source>Only that about the boresight</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>Nur der um die Sichtachse</translation>
    </message>
    <message>
        <source>A turn about the boresight moves a star by its distance from the middle in pixels, whatever the lens. So a longer lens does not help that axis. Spacecraft carry two trackers at right angles, each of which measures the other&apos;s weak axis.</source>
        <extracomment>identification, step 3: explanation</extracomment>
        <translation>Eine Drehung um die Sichtachse verschiebt einen Stern gemäß seinem Abstand von der Mitte in Pixeln, gleich bei welchem Objektiv. Eine längere Brennweite hilft dieser Achse also nicht. Raumfahrzeuge tragen zwei Sternsensoren im rechten Winkel, von denen jeder die schwache Achse des anderen misst.</translation>
    </message>
    <message>
        <source>The north-south ambiguity</source>
        <extracomment>north-south: title</extracomment>
        <translation>Die Nord-Süd-Mehrdeutigkeit</translation>
    </message>
    <message>
        <source>Rings and strips</source>
        <extracomment>north-south, step 1: title</extracomment>
        <translation>Ringe und Streifen</translation>
    </message>
    <message>
        <source>A radar image has two coordinates. A spot at the depth $z$, and at $x$ to one side of the spin axis, has the delay and the Doppler shift $$\tau = \frac{2z}{c} \quad\quad \nu = \frac{4\pi x}{\lambda P}$$ for the wavelength $\lambda$ and the period $P$, seen from above the equator. Note the two black spots in the drawing.</source>
        <extracomment>north-south, step 1: text</extracomment>
        <translation>Ein Radarbild hat zwei Koordinaten. Eine Stelle in der Tiefe $z$ und um $x$ seitlich der Drehachse hat die Laufzeit und die Doppler-Verschiebung $$\tau = \frac{2z}{c} \quad\quad \nu = \frac{4\pi x}{\lambda P}$$ bei der Wellenlänge $\lambda$ und der Periode $P$, über dem Äquator gesehen. Beachten Sie die beiden schwarzen Punkte in der Zeichnung.</translation>
    </message>
    <message>
        <source>A spinning ball as the radar faces it. Blue rings have one delay, and orange lines one Doppler shift.</source>
        <extracomment>north-south, step 1: caption</extracomment>
        <translation>Eine rotierende Kugel, vom Radar aus gesehen. Blaue Ringe haben je eine Laufzeit, orange Linien je eine Doppler-Verschiebung.</translation>
    </message>
    <message>
        <source>Not a photograph</source>
        <extracomment>north-south, step 2: title</extracomment>
        <translation>Kein Foto</translation>
    </message>
    <message>
        <source>Radar cannot resolve this asteroid on the sky. It sorts the echo by delay, which tells how far away each spot is, and by Doppler shift, which tells how fast the spin carries that spot towards us or away.</source>
        <extracomment>north-south, step 2: text</extracomment>
        <translation>Ein Radar kann diesen Asteroiden am Himmel nicht auflösen. Es sortiert das Echo nach der Laufzeit, die verrät, wie weit jede Stelle entfernt ist, und nach der Doppler-Verschiebung, die verrät, wie schnell die Rotation diese Stelle auf uns zu oder von uns weg trägt.</translation>
    </message>
    <message>
        <source>The model will spin half as fast. What happens to its radar image?</source>
        <extracomment>north-south, step 2: question</extracomment>
        <translation>Das Modell wird halb so schnell rotieren. Was geschieht mit seinem Radarbild?</translation>
    </message>
    <message>
        <source>It becomes half as wide</source>
        <extracomment>north-south, step 2: choices</extracomment>
        <translation>Es wird halb so breit</translation>
    </message>
    <message>
        <source>It becomes half as deep</source>
        <extracomment>north-south, step 2: choices</extracomment>
        <translation>Es wird halb so tief</translation>
    </message>
    <message>
        <source>Every speed is halved, and so is every Doppler shift. Distances stay, and so do the delays. The image measures two things: depth along the line of sight, and distance to the left or right of the spin axis. It does not measure the third direction.</source>
        <extracomment>north-south, step 2: explanation</extracomment>
        <translation>Jede Geschwindigkeit halbiert sich und damit jede Doppler-Verschiebung. Die Entfernungen bleiben und damit die Laufzeiten. Das Bild misst zweierlei: die Tiefe entlang der Sichtlinie und den Abstand links oder rechts von der Rotationsachse. Die dritte Richtung misst es nicht.</translation>
    </message>
    <message>
        <source>Two places, one pixel</source>
        <extracomment>north-south, step 3: title</extracomment>
        <translation>Zwei Orte, ein Pixel</translation>
    </message>
    <message>
        <source>The radar looks at the equator, and the hill in the north makes the second bright arc. The model is right, so the residual is only noise, and the reduced χ², the misfit of four images over one turn, is about 1.</source>
        <extracomment>north-south, step 3: text</extracomment>
        <translation>Das Radar blickt auf den Äquator, und der Hügel im Norden erzeugt den zweiten hellen Bogen. Das Modell stimmt, das Residuum ist also nur Rauschen, und das reduzierte χ², die Abweichung von vier Bildern während einer Umdrehung, liegt bei etwa 1.</translation>
    </message>
    <message>
        <source>The model&apos;s hill will move to the same latitude in the south. What happens to the misfit?</source>
        <extracomment>north-south, step 3: question</extracomment>
        <translation>Der Hügel des Modells wandert auf dieselbe Breite im Süden. Was geschieht mit der Abweichung?</translation>
    </message>
    <message>
        <source>It grows a lot</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>Sie wächst stark</translation>
    </message>
    <message>
        <source>It grows a little</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>Sie wächst ein wenig</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>Sie bleibt gleich</translation>
    </message>
    <message>
        <source>The star stays a quarter of a pixel off centre, and its centroid is wrong by nearly that much.</source>
        <extracomment>undersampling, step 4: text</extracomment>
        <translation>Der Stern bleibt ein Viertelpixel neben der Mitte, und sein Schwerpunkt liegt fast ebenso weit daneben.</translation>
    </message>
    <message>
        <source>Change the blur until the centroid is wrong by under 0.01 pixels.</source>
        <extracomment>undersampling, step 4: question</extracomment>
        <translation>Ändern Sie die Unschärfe, bis der Schwerpunkt um weniger als 0,01 Pixel danebenliegt.</translation>
    </message>
    <message>
        <source>At an angle θ from the middle, ignoring w leaves a phase error of about $\pi w \theta^2$, with w in wavelengths. That is nothing in the middle, but four times the angle gives 16 times the error. In the corners the baselines no longer add up in phase.</source>
        <extracomment>w-term, step 1: explanation</extracomment>
        <translation>Im Winkelabstand θ von der Mitte bleibt ohne w ein Phasenfehler von etwa $\pi w \theta^2$, mit w in Wellenlängen. In der Mitte ist das nichts, doch der vierfache Winkel ergibt den 16-fachen Fehler. In den Ecken addieren sich die Basislinien nicht mehr in Phase.</translation>
    </message>
    <message>
        <source>Where the heat goes</source>
        <extracomment>heat-load: title</extracomment>
        <translation>Wohin die Wärme geht</translation>
    </message>
    <message>
        <source>What will the rms size of the spot be?</source>
        <extracomment>aberrations, step 6: question</extracomment>
        <translation>Wie groß wird der Fleck sein (rms)?</translation>
    </message>
    <message>
        <source>The pattern was known, so it could be removed. The noise is not known, and stays. The restored image is that noise, plus the points that CLEAN found, each drawn as a Gaussian as wide as the beam. With $N$ measurements of noise $\sigma$ it is $\sigma/\sqrt{N}$, here 1 mJy.</source>
        <extracomment>clean, step 1: explanation</extracomment>
        <translation>Das Muster war bekannt und ließ sich daher entfernen. Das Rauschen ist unbekannt und bleibt. Das restaurierte Bild ist dieses Rauschen plus die gefundenen Punkte, jeder als Gaußfunktion von der Breite des Beams. Bei $N$ Messungen mit dem Rauschen $\sigma$ beträgt es $\sigma/\sqrt{N}$, hier 1 mJy.</translation>
    </message>
    <message>
        <source>A lens makes an image of an undulator, ten times smaller than the source. The rays and the waves agree that it is about 7 µm wide. We will close the slit before the lens from 400 µm to 20 µm. A slit of width $a$ alone gives a focus as wide as $$w = 0.886 \frac{\lambda q}{a}$$ Here $\lambda$ is 0.154 nm, and the image distance $q$ is 3 m.</source>
        <extracomment>coherence, step 1: text</extracomment>
        <translation>Eine Linse bildet einen Undulator zehnfach verkleinert ab. Strahlen und Wellen stimmen darin überein, dass das Bild etwa 7 µm breit ist. Wir schließen den Spalt vor der Linse von 400 µm auf 20 µm. Ein Spalt der Breite $a$ allein ergibt einen Fokus der Breite $$w = 0,886 \frac{\lambda q}{a}$$ Hier ist $\lambda$ 0,154 nm und die Bildweite $q$ 3 m.</translation>
    </message>
    <message>
        <source>How wide will the real focus be?</source>
        <extracomment>coherence, step 1: question</extracomment>
        <translation>Wie breit wird der wirkliche Fokus?</translation>
    </message>
    <message>
        <source>How many times finer will the finest visible detail be?</source>
        <extracomment>earth-rotation, step 6: question</extracomment>
        <translation>Wievielmal feiner wird das feinste sichtbare Detail?</translation>
    </message>
    <message>
        <source>Far away the hole holds a small part of one zone, and diffraction alone sets the size. This is Airy&apos;s pattern. Its first dark ring lies at the angle $1.22\,\lambda/d$, for a wavelength $\lambda$ and a hole of diameter $d$, and is 380 µm across.</source>
        <extracomment>fringes, step 3: explanation</extracomment>
        <translation>Aus großer Entfernung enthält das Loch nur einen kleinen Teil einer Zone, und allein die Beugung bestimmt die Größe. Dies ist das Airy-Muster. Sein erster dunkler Ring liegt bei der Wellenlänge $\lambda$ und dem Lochdurchmesser $d$ unter dem Winkel $1,22\,\lambda/d$ und hat 380 µm Durchmesser.</translation>
    </message>
    <message>
        <source>A wider slit</source>
        <extracomment>heat-load, step 1: title</extracomment>
        <translation>Ein weiterer Spalt</translation>
    </message>
    <message>
        <source>This undulator emits 5.9 kW, and a slit of 1 × 1 mm stops all but 240 W. The slit already passes most of the 8 keV light that the monochromator is tuned to. We will open it to 4 × 2 mm.</source>
        <extracomment>heat-load, step 1: text</extracomment>
        <translation>Dieser Undulator strahlt 5,9 kW ab, und ein Spalt von 1 × 1 mm hält alles bis auf 240 W zurück. Der Spalt lässt schon den größten Teil des 8-keV-Lichts durch, auf das der Monochromator eingestellt ist. Wir öffnen ihn auf 4 × 2 mm.</translation>
    </message>
    <message>
        <source>Which will grow more?</source>
        <extracomment>heat-load, step 1: question</extracomment>
        <translation>Was wächst stärker?</translation>
    </message>
    <message>
        <source>The useful flux</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>Der nutzbare Fluss</translation>
    </message>
    <message>
        <source>The heat behind the slit</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>Die Wärme hinter dem Spalt</translation>
    </message>
    <message>
        <source>Both alike</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>Beide gleich</translation>
    </message>
    <message>
        <source>The power behind the slit grows seven times, to 1.7 kW, and the flux by much less. The tuned harmonic lies in a narrow cone, while the power of all the others fills a fan many times as wide. So the first slit should pass that cone and little more.</source>
        <extracomment>heat-load, step 1: explanation</extracomment>
        <translation>Die Leistung hinter dem Spalt wächst auf das Siebenfache, 1,7 kW, der Fluss viel weniger. Die gewählte Harmonische liegt in einem engen Kegel, während die Leistung aller anderen einen vielfach breiteren Fächer füllt. Der erste Spalt sollte daher diesen Kegel durchlassen und kaum mehr.</translation>
    </message>
    <message>
        <source>The mirror as a filter</source>
        <extracomment>heat-load, step 2: title</extracomment>
        <translation>Der Spiegel als Filter</translation>
    </message>
    <message>
        <source>A spot in the north and its mirror image in the south are equally far away and move equally fast, so their echoes fall into the same pixel. Seen from above the equator, that holds all through the turn. Click on the radar image to see which places send their echo there.</source>
        <extracomment>north-south, step 3: explanation</extracomment>
        <translation>Eine Stelle im Norden und ihr Spiegelbild im Süden sind gleich weit entfernt und bewegen sich gleich schnell, ihre Echos fallen also in dasselbe Pixel. Von oberhalb des Äquators gesehen gilt das während der ganzen Umdrehung. Klicken Sie in das Radarbild, um zu sehen, welche Orte ihr Echo dorthin senden.</translation>
    </message>
    <message>
        <source>A view from the north</source>
        <extracomment>north-south, step 4: title</extracomment>
        <translation>Ein Blick von Norden</translation>
    </message>
    <message>
        <source>On another visit the radar looks down from 30° north, again for one turn. The model has its hill in the north once more, and fits.</source>
        <extracomment>north-south, step 4: text</extracomment>
        <translation>Bei einem anderen Vorbeiflug blickt das Radar von 30° Nord herab, wieder für eine Umdrehung. Das Modell hat seinen Hügel erneut im Norden und passt.</translation>
    </message>
    <message>
        <source>Will the hill in the south fit these images too?</source>
        <extracomment>north-south, step 4: question</extracomment>
        <translation>Passt auch der Hügel im Süden zu diesen Bildern?</translation>
    </message>
    <message>
        <source>Yes, just as well</source>
        <extracomment>north-south, step 4: choices</extracomment>
        <translation>Ja, genauso gut</translation>
    </message>
    <message>
        <source>No, the misfit grows</source>
        <extracomment>north-south, step 4: choices</extracomment>
        <translation>Nein, die Abweichung wächst</translation>
    </message>
    <message>
        <source>Now a northern hill is nearer to the radar than a southern one, and stays in view for longer. Each image is still folded about the plane that holds the line of sight and the left-right direction, but that plane is no longer the equator. With the pole known, north and south can be told apart.</source>
        <extracomment>north-south, step 4: explanation</extracomment>
        <translation>Jetzt ist ein nördlicher Hügel dem Radar näher als ein südlicher und bleibt länger sichtbar. Jedes Bild ist noch immer an der Ebene gefaltet, die die Sichtlinie und die Links-rechts-Richtung enthält, doch diese Ebene ist nicht mehr der Äquator. Bei bekanntem Pol lassen sich Nord und Süd unterscheiden.</translation>
    </message>
    <message>
        <source>The mirror twin</source>
        <extracomment>north-south, step 5: title</extracomment>
        <translation>Der Spiegelzwilling</translation>
    </message>
    <message>
        <source>But the pole of a real asteroid is not known beforehand. Keep the wrong model, with its hill in the south, and tip its pole 60° away from us, so that the radar looks at it from 30° south.</source>
        <extracomment>north-south, step 5: text</extracomment>
        <translation>Doch der Pol eines echten Asteroiden ist nicht im Voraus bekannt. Wir behalten das falsche Modell mit dem Hügel im Süden und kippen seinen Pol um 60° von uns weg, sodass das Radar es von 30° Süd sieht.</translation>
    </message>
    <message>
        <source>The shape and the pole will both be wrong. How will the model fit?</source>
        <extracomment>north-south, step 5: question</extracomment>
        <translation>Form und Pol werden beide falsch sein. Wie gut wird das Modell passen?</translation>
    </message>
    <message>
        <source>Worse than now</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>Schlechter als jetzt</translation>
    </message>
    <message>
        <source>As well as the true model</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>So gut wie das wahre Modell</translation>
    </message>
    <message>
        <source>Better than now, but not well</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>Besser als jetzt, aber nicht gut</translation>
    </message>
    <message>
        <source>The two errors cancel. A southern hill seen from the south is the mirror image of a northern hill seen from the north, with the same distances and speeds at every moment. From one direction in the sky, no amount of radar data can choose between these twins.</source>
        <extracomment>north-south, step 5: explanation</extracomment>
        <translation>Die beiden Fehler heben sich auf. Ein südlicher Hügel, von Süden gesehen, ist das Spiegelbild eines nördlichen Hügels, von Norden gesehen, mit denselben Entfernungen und Geschwindigkeiten in jedem Augenblick. Aus einer einzigen Richtung am Himmel können noch so viele Radardaten nicht zwischen diesen Zwillingen entscheiden.</translation>
    </message>
    <message>
        <source>Breaking the tie</source>
        <extracomment>north-south, step 6: title</extracomment>
        <translation>Die Entscheidung</translation>
    </message>
    <message>
        <source>Six days later the asteroid has moved about 50° across the sky, and the radar observes another turn. The twin has matched every image so far.</source>
        <extracomment>north-south, step 6: text</extracomment>
        <translation>Sechs Tage später ist der Asteroid etwa 50° über den Himmel gewandert, und das Radar beobachtet eine weitere Umdrehung. Der Zwilling hat bisher zu jedem Bild gepasst.</translation>
    </message>
    <message>
        <source>Will the twin match the new images as well?</source>
        <extracomment>north-south, step 6: question</extracomment>
        <translation>Passt der Zwilling auch zu den neuen Bildern?</translation>
    </message>
    <message>
        <source>Yes, a twin always does</source>
        <extracomment>north-south, step 6: choices</extracomment>
        <translation>Ja, ein Zwilling passt immer</translation>
    </message>
    <message>
        <source>No, it fails</source>
        <extracomment>north-south, step 6: choices</extracomment>
        <translation>Nein, er scheitert</translation>
    </message>
    <message>
        <source>The twin is a reflection in one plane, and fools only a radar that looks along that plane. The new line of sight leaves it, so the wrong pole predicts the wrong echo. That is why observers follow an asteroid over a long, curved path across the sky, and add lightcurves.</source>
        <extracomment>north-south, step 6: explanation</extracomment>
        <translation>Der Zwilling ist eine Spiegelung an einer Ebene und täuscht nur ein Radar, das entlang dieser Ebene blickt. Die neue Sichtlinie verlässt sie, und so sagt der falsche Pol das falsche Echo voraus. Deshalb verfolgt man einen Asteroiden über eine lange, gekrümmte Bahn am Himmel und nimmt Lichtkurven hinzu.</translation>
    </message>
    <message>
        <source>The rolling shutter</source>
        <extracomment>rolling-shutter: title</extracomment>
        <translation>Der Rolling Shutter</translation>
    </message>
    <message>
        <source>All rows at once</source>
        <extracomment>rolling-shutter, step 1: title</extracomment>
        <translation>Alle Zeilen zugleich</translation>
    </message>
    <message>
        <source>A square of artificial stars makes any distortion easy to see. This camera has a global shutter: all its rows are exposed during the same 40 ms. We will pan it to the right at 10° a second.</source>
        <extracomment>rolling-shutter, step 1: text</extracomment>
        <translation>Ein Quadrat aus künstlichen Sternen macht jede Verzerrung leicht sichtbar. Diese Kamera hat einen Global Shutter: Alle Zeilen werden während derselben 40 ms belichtet. Wir schwenken sie mit 10° pro Sekunde nach rechts.</translation>
    </message>
    <message>
        <source>What will the picture show?</source>
        <extracomment>rolling-shutter, step 1: question</extracomment>
        <translation>Was wird das Bild zeigen?</translation>
    </message>
    <message>
        <source>A square of streaks</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>Ein Quadrat aus Strichspuren</translation>
    </message>
    <message>
        <source>A leaning pattern of points</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>Ein schiefes Muster aus Punkten</translation>
    </message>
    <message>
        <source>A leaning pattern of streaks</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>Ein schiefes Muster aus Strichspuren</translation>
    </message>
    <message>
        <source>Each star moves 15 pixels during the exposure, and leaves a streak. But all stars are recorded at the same time, so the pattern keeps its shape, and a star tracker can still recognise it.</source>
        <extracomment>rolling-shutter, step 1: explanation</extracomment>
        <translation>Jeder Stern wandert während der Belichtung um 15 Pixel und hinterlässt eine Strichspur. Doch alle Sterne werden gleichzeitig aufgenommen, das Muster behält also seine Form, und ein Sternsensor kann es noch erkennen.</translation>
    </message>
    <message>
        <source>One row after another</source>
        <extracomment>rolling-shutter, step 2: title</extracomment>
        <translation>Eine Zeile nach der anderen</translation>
    </message>
    <message>
        <source>Most CMOS sensors have a rolling shutter, which exposes the rows in turn from top to bottom. Here each row will start 0.5 ms after the one above. The camera still pans right, so the stars drift left.</source>
        <extracomment>rolling-shutter, step 2: text</extracomment>
        <translation>Die meisten CMOS-Sensoren haben einen Rolling Shutter, der die Zeilen nacheinander von oben nach unten belichtet. Hier wird jede Zeile 0,5 ms nach der darüber beginnen. Die Kamera schwenkt weiter nach rechts, die Sterne driften also nach links.</translation>
    </message>
    <message>
        <source>What happens to the square?</source>
        <extracomment>rolling-shutter, step 2: question
----------
rolling-shutter, step 4: question</extracomment>
        <translation>Was geschieht mit dem Quadrat?</translation>
    </message>
    <message>
        <source>It turns as a whole</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>Es dreht sich als Ganzes</translation>
    </message>
    <message>
        <source>Its bottom slides to the left</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>Seine Unterkante rutscht nach links</translation>
    </message>
    <message>
        <source>Its bottom slides to the right</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>Seine Unterkante rutscht nach rechts</translation>
    </message>
    <message>
        <source>The lower rows are exposed later, when the stars have drifted further left. The rows stay level, but the columns lean by 11°. The picture no longer shows one moment, and the angles between its stars are wrong.</source>
        <extracomment>rolling-shutter, step 2: explanation</extracomment>
        <translation>Die unteren Zeilen werden später belichtet, wenn die Sterne schon weiter nach links gedriftet sind. Die Zeilen bleiben waagerecht, aber die Spalten stehen um 11° schief. Das Bild zeigt nicht mehr einen einzigen Augenblick, und die Winkel zwischen seinen Sternen sind falsch.</translation>
    </message>
    <message>
        <source>A shorter exposure</source>
        <extracomment>rolling-shutter, step 3: title</extracomment>
        <translation>Eine kürzere Belichtung</translation>
    </message>
    <message>
        <source>A photographer freezes motion with a short exposure. We will cut ours from 40 ms to 2 ms.</source>
        <extracomment>rolling-shutter, step 3: text</extracomment>
        <translation>Beim Fotografieren friert man Bewegung mit einer kurzen Belichtung ein. Wir verkürzen unsere von 40 ms auf 2 ms.</translation>
    </message>
    <message>
        <source>What will that cure?</source>
        <extracomment>rolling-shutter, step 3: question</extracomment>
        <translation>Was wird das beheben?</translation>
    </message>
    <message>
        <source>The streaks and the lean</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>Die Strichspuren und die Schiefe</translation>
    </message>
    <message>
        <source>Only the lean</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>Nur die Schiefe</translation>
    </message>
    <message>
        <source>Only the streaks</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>Nur die Strichspuren</translation>
    </message>
    <message>
        <source>Streaks depend on how long each row is exposed. The lean depends on the delay from one row to the next, and that has not changed. The picture now looks sharp and trustworthy, but is just as distorted. Only a shorter delay, or a slower turn, reduces the lean.</source>
        <extracomment>rolling-shutter, step 3: explanation</extracomment>
        <translation>Die Strichspuren hängen davon ab, wie lange jede Zeile belichtet wird. Die Schiefe hängt von der Verzögerung von Zeile zu Zeile ab, und die hat sich nicht geändert. Das Bild wirkt nun scharf und verlässlich, ist aber genauso verzerrt. Nur eine kürzere Verzögerung oder eine langsamere Drehung verringert die Schiefe.</translation>
    </message>
    <message>
        <source>Along the columns</source>
        <extracomment>rolling-shutter, step 4: title</extracomment>
        <translation>Entlang der Spalten</translation>
    </message>
    <message>
        <source>The camera is at rest again. Now we will tilt it upwards at 10° a second, so that the stars drift down, the same way as the shutter rolls.</source>
        <extracomment>rolling-shutter, step 4: text</extracomment>
        <translation>Die Kamera ruht wieder. Nun neigen wir sie mit 10° pro Sekunde nach oben, sodass die Sterne nach unten driften, in Laufrichtung des Verschlusses.</translation>
    </message>
    <message>
        <source>It becomes taller</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>Es wird höher</translation>
    </message>
    <message>
        <source>It becomes shorter</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>Es wird niedriger</translation>
    </message>
    <message>
        <source>It leans</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>Es wird schief</translation>
    </message>
    <message>
        <source>A spinning camera</source>
        <extracomment>rolling-shutter, step 5: title</extracomment>
        <translation>Eine rotierende Kamera</translation>
    </message>
    <message>
        <source>Last, the spacecraft tumbles, and the camera spins about its own line of sight at 200° a second.</source>
        <extracomment>rolling-shutter, step 5: text</extracomment>
        <translation>Zuletzt taumelt das Raumfahrzeug, und die Kamera rotiert mit 200° pro Sekunde um ihre eigene Sichtachse.</translation>
    </message>
    <message>
        <source>What happens to the columns of stars?</source>
        <extracomment>rolling-shutter, step 5: question</extracomment>
        <translation>Was geschieht mit den Spalten aus Sternen?</translation>
    </message>
    <message>
        <source>They turn, and stay straight</source>
        <extracomment>rolling-shutter, step 5: choices</extracomment>
        <translation>Sie drehen sich und bleiben gerade</translation>
    </message>
    <message>
        <source>They bend into curves</source>
        <extracomment>rolling-shutter, step 5: choices</extracomment>
        <translation>Sie krümmen sich zu Kurven</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>rolling-shutter, step 5: choices
----------
vertex-model, step 2: choices</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Each row sees the pattern turned by another angle, so straight lines bend, like a propeller filmed with a phone. A tracker that knows its rate of turn can undo all these distortions, since a star&apos;s row tells exactly when it was seen.</source>
        <extracomment>rolling-shutter, step 5: explanation</extracomment>
        <translation>Jede Zeile sieht das Muster um einen anderen Winkel gedreht, und so krümmen sich gerade Linien, wie bei einem mit dem Handy gefilmten Propeller. Ein Sternsensor, der seine Drehrate kennt, kann all diese Verzerrungen herausrechnen, denn die Zeile eines Sterns verrät genau, wann er gesehen wurde.</translation>
    </message>
    <message>
        <source>Self-calibration</source>
        <extracomment>self-calibration: title</extracomment>
        <translation>Selbstkalibration</translation>
    </message>
    <message>
        <source>The air above each dish</source>
        <extracomment>self-calibration, step 1: title</extracomment>
        <translation>Die Luft über jeder Antenne</translation>
    </message>
    <message>
        <source>Ten dishes across a continent see two points, of 2 and 1 Jy. The air above each dish delays the waves by an unknown and changing amount. We will let each dish&apos;s phase wander by 60°.</source>
        <extracomment>self-calibration, step 1: text</extracomment>
        <translation>Zehn Antennen auf einem Kontinent sehen zwei Punkte von 2 und 1 Jy. Die Luft über jeder Antenne verzögert die Wellen um einen unbekannten, wechselnden Betrag. Wir lassen die Phase jeder Antenne um 60° schwanken.</translation>
    </message>
    <message>
        <source>What happens to the two points?</source>
        <extracomment>self-calibration, step 1: question</extracomment>
        <translation>Was geschieht mit den beiden Punkten?</translation>
    </message>
    <message>
        <source>They move</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>Sie verschieben sich</translation>
    </message>
    <message>
        <source>They fade, and their light is scattered</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>Sie verblassen, und ihr Licht wird verstreut</translation>
    </message>
    <message>
        <source>Nothing, since the errors average out</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>Nichts, denn die Fehler mitteln sich heraus</translation>
    </message>
    <message>
        <source>Round a triangle</source>
        <extracomment>self-calibration, step 2: title</extracomment>
        <translation>Um ein Dreieck</translation>
    </message>
    <message>
        <source>The sky is now a single point. The plot shows the sum of the phases of three baselines that form a triangle. It is near zero. We will make the errors three times as large.</source>
        <extracomment>self-calibration, step 2: text</extracomment>
        <translation>Der Himmel ist nun ein einzelner Punkt. Das Diagramm zeigt die Summe der Phasen dreier Basislinien, die ein Dreieck bilden. Sie liegt nahe null. Wir machen die Fehler dreimal so groß.</translation>
    </message>
    <message>
        <source>What happens to the sum?</source>
        <extracomment>self-calibration, step 2: question</extracomment>
        <translation>Was geschieht mit der Summe?</translation>
    </message>
    <message>
        <source>It scatters three times as much</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>Sie streut dreimal so stark</translation>
    </message>
    <message>
        <source>It scatters over the whole circle</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>Sie streut über den ganzen Kreis</translation>
    </message>
    <message>
        <source>It stays near zero</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>Sie bleibt nahe null</translation>
    </message>
    <message>
        <source>Each dish&apos;s error enters one baseline of the triangle with a plus and the next with a minus, so it cancels. This closure phase belongs to the source alone.</source>
        <extracomment>self-calibration, step 2: explanation</extracomment>
        <translation>Der Fehler jeder Antenne geht in eine Basislinie des Dreiecks mit Plus und in die nächste mit Minus ein und hebt sich so auf. Diese Closure-Phase gehört allein der Quelle.</translation>
    </message>
    <message>
        <source>The source as its own calibrator</source>
        <extracomment>self-calibration, step 3: title</extracomment>
        <translation>Die Quelle als ihr eigener Kalibrator</translation>
    </message>
    <message>
        <source>The two points are back, and lost in the errors. But at each moment there are 45 measured phases and only 9 unknown differences between the dishes. Self-calibration takes turns: it fits the errors to a model, and the model to the corrected data.</source>
        <extracomment>self-calibration, step 3: text</extracomment>
        <translation>Die beiden Punkte sind zurück und gehen in den Fehlern unter. Doch in jedem Moment gibt es 45 gemessene Phasen und nur 9 unbekannte Differenzen zwischen den Antennen. Die Selbstkalibration wechselt ab: Sie passt die Fehler an ein Modell an und das Modell an die korrigierten Daten.</translation>
    </message>
    <message>
        <source>What can it not bring back?</source>
        <extracomment>self-calibration, step 3: question</extracomment>
        <translation>Was kann sie nicht zurückbringen?</translation>
    </message>
    <message>
        <source>The fainter point</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>Den schwächeren Punkt</translation>
    </message>
    <message>
        <source>The distance between the points</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>Den Abstand der Punkte</translation>
    </message>
    <message>
        <source>Their place on the sky</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>Ihren Ort am Himmel</translation>
    </message>
    <message>
        <source>Moving the whole source changes the phases just as errors at the dishes could. So the brighter point lands in the middle, where the first model was. Its companion returns with the right flux, distance and direction.</source>
        <extracomment>self-calibration, step 3: explanation</extracomment>
        <translation>Verschiebt man die ganze Quelle, ändern sich die Phasen genau so, wie es Fehler der Antennen könnten. Der hellere Punkt landet daher in der Mitte, wo das erste Modell war. Sein Begleiter kehrt mit richtigem Fluss, Abstand und Winkel zurück.</translation>
    </message>
    <message>
        <source>Undersampled stars</source>
        <extracomment>undersampling: title</extracomment>
        <translation>Unterabgetastete Sterne</translation>
    </message>
    <message>
        <source>Is sharper better?</source>
        <extracomment>undersampling, step 1: title</extracomment>
        <translation>Ist schärfer besser?</translation>
    </message>
    <message>
        <source>A star tracker finds each star&apos;s centroid, the balance point of its light, to a small part of a pixel. The plot shows each star&apos;s error. This lens blurs a star with a sigma of 0.8 pixels, and we will focus it to 0.1.</source>
        <extracomment>undersampling, step 1: text</extracomment>
        <translation>Ein Sternsensor bestimmt den Schwerpunkt des Lichts jedes Sterns auf einen kleinen Bruchteil eines Pixels genau. Das Diagramm zeigt den Fehler jedes Sterns. Dieses Objektiv verschmiert einen Stern mit einem Sigma von 0,8 Pixeln, und wir fokussieren es auf 0,1.</translation>
    </message>
    <message>
        <source>What happens to the errors of the bright stars?</source>
        <extracomment>undersampling, step 1: question</extracomment>
        <translation>Was geschieht mit den Fehlern der hellen Sterne?</translation>
    </message>
    <message>
        <source>They shrink</source>
        <extracomment>undersampling, step 1: choices</extracomment>
        <translation>Sie schrumpfen</translation>
    </message>
    <message>
        <source>They stay the same</source>
        <extracomment>undersampling, step 1: choices
----------
undersampling, step 5: choices</extracomment>
        <translation>Sie bleiben gleich</translation>
    </message>
    <message>
        <source>They grow</source>
        <extracomment>undersampling, step 1: choices
----------
undersampling, step 5: choices</extracomment>
        <translation>Sie wachsen</translation>
    </message>
    <message>
        <source>They grow from about a hundredth of a pixel to about 0.3. Most stars now light a single pixel, which tells that the star is inside it, but not where. An image with finer detail than its pixels can record is called undersampled.</source>
        <extracomment>undersampling, step 1: explanation</extracomment>
        <translation>Sie wachsen von etwa einem Hundertstel Pixel auf etwa 0,3. Die meisten Sterne beleuchten jetzt ein einziges Pixel. Es verrät, dass der Stern darin liegt, aber nicht, wo. Ein Bild mit feineren Details, als seine Pixel erfassen können, heißt unterabgetastet.</translation>
    </message>
    <message>
        <source>More light</source>
        <extracomment>undersampling, step 2: title</extracomment>
        <translation>Mehr Licht</translation>
    </message>
    <message>
        <source>Errors that come from photon noise are halved by four times as much light. We will expose four times as long.</source>
        <extracomment>undersampling, step 2: text</extracomment>
        <translation>Fehler, die vom Photonenrauschen stammen, halbieren sich bei viermal so viel Licht. Wir belichten viermal so lange.</translation>
    </message>
    <message>
        <source>What happens to the errors of these sharp stars?</source>
        <extracomment>undersampling, step 2: question</extracomment>
        <translation>Was geschieht mit den Fehlern dieser scharfen Sterne?</translation>
    </message>
    <message>
        <source>They are halved</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>Sie halbieren sich</translation>
    </message>
    <message>
        <source>They hardly change</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>Sie ändern sich kaum</translation>
    </message>
    <message>
        <source>They fall to a quarter</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>Sie fallen auf ein Viertel</translation>
    </message>
    <message>
        <source>This error is not noise. It depends on where a star falls within its pixel, and comes out the same in every exposure. The plot gave that away already: bright stars were no better than faint ones.</source>
        <extracomment>undersampling, step 2: explanation</extracomment>
        <translation>Dieser Fehler ist kein Rauschen. Er hängt davon ab, wo ein Stern innerhalb seines Pixels liegt, und fällt bei jeder Belichtung gleich aus. Das Diagramm hatte es schon verraten: Helle Sterne waren nicht besser als schwache.</translation>
    </message>
    <message>
        <source>Locked to the pixel</source>
        <extracomment>undersampling, step 3: title</extracomment>
        <translation>Am Pixel eingerastet</translation>
    </message>
    <message>
        <source>How far will its measured centroid move?</source>
        <extracomment>undersampling, step 3: question</extracomment>
        <translation>Wie weit wandert sein gemessener Schwerpunkt?</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <extracomment>coherence, step 2: choices
----------
undersampling, step 3: choices</extracomment>
        <translation>So gut wie gar nicht</translation>
    </message>
    <message>
        <source>The shutter has to chase the stars, and catches the lower ones only after they have moved further down. They run at 19% of its speed, so the pattern is stretched by $1/(1 - 0.19)$, or 24%. With a negative rate they run against it, and the pattern is squeezed.</source>
        <extracomment>rolling-shutter, step 4: explanation</extracomment>
        <translation>Der Verschluss muss den Sternen nachlaufen und holt die unteren erst ein, wenn sie weiter nach unten gewandert sind. Sie laufen mit 19 % seiner Geschwindigkeit, das Muster wird also um den Faktor $1/(1 - 0,19)$ gestreckt, das sind 24 %. Bei negativer Drehrate laufen sie ihm entgegen, und das Muster wird gestaucht.</translation>
    </message>
    <message>
        <source>A point is bright because all baselines add up in phase there. With these errors only a third of the signal still does, and the rest is spread over the image. Phases that scatter by $s$ radians leave the share $\exp(-s^2)$.</source>
        <extracomment>self-calibration, step 1: explanation</extracomment>
        <translation>Ein Punkt ist hell, weil sich dort alle Basislinien in Phase addieren. Mit diesen Fehlern tut das nur noch ein Drittel des Signals; der Rest verteilt sich über das Bild. Streuen die Phasen um $s$ im Bogenmaß, bleibt der Anteil $\exp(-s^2)$.</translation>
    </message>
    <message>
        <source>Here is the star of the close-up by itself, sharp, without any noise, in the middle of a pixel. The mark shows its true position. We will turn the camera, so that the star moves by a quarter of a pixel.</source>
        <extracomment>undersampling, step 3: text</extracomment>
        <translation>Hier ist der Stern der Nahansicht allein, scharf und ohne jedes Rauschen, in der Mitte eines Pixels. Die Markierung zeigt seine wahre Position. Wir drehen die Kamera so, dass der Stern um ein Viertelpixel wandert.</translation>
    </message>
    <message>
        <source>A quarter of a pixel</source>
        <extracomment>undersampling, step 3: choices</extracomment>
        <translation>Um ein Viertelpixel</translation>
    </message>
    <message>
        <source>A whole pixel</source>
        <extracomment>undersampling, step 3: choices</extracomment>
        <translation>Um ein ganzes Pixel</translation>
    </message>
    <message>
        <source>The mark has moved, but the same pixel still holds 99% of the light. The centroid sticks to a pixel&apos;s centre, and then jumps when the star crosses the border. This is called pixel locking. A slowly turning spacecraft would seem to move in jerks.</source>
        <extracomment>undersampling, step 3: explanation</extracomment>
        <translation>Die Markierung ist gewandert, doch dasselbe Pixel enthält noch immer 99 % des Lichts. Der Schwerpunkt haftet an der Pixelmitte und springt, sobald der Stern die Grenze überquert. Das nennt man Pixel-Locking. Ein langsam drehendes Raumfahrzeug schiene sich ruckartig zu bewegen.</translation>
    </message>
    <message>
        <source>Blur on purpose</source>
        <extracomment>undersampling, step 4: title</extracomment>
        <translation>Absichtlich unscharf</translation>
    </message>
    <message>
        <source>The neighbours now share the light, and the one on the right gets more than the one on the left. That balance tells where the star is within its pixel. Star trackers are therefore slightly defocused on purpose.</source>
        <extracomment>undersampling, step 4: explanation</extracomment>
        <translation>Die Nachbarpixel bekommen nun einen Teil des Lichts, das rechte mehr als das linke. Dieses Verhältnis verrät, wo der Stern in seinem Pixel liegt. Sternsensoren werden deshalb absichtlich leicht defokussiert.</translation>
    </message>
    <message>
        <source>Too much of a good thing</source>
        <extracomment>undersampling, step 5: title</extracomment>
        <translation>Zu viel des Guten</translation>
    </message>
    <message>
        <source>We are back under the real sky, with noise in every pixel and a sigma of 0.8 pixels. If some blur helps, more might help more. We will try a sigma of 3 pixels.</source>
        <extracomment>undersampling, step 5: text</extracomment>
        <translation>Wir sind zurück unter dem echten Himmel, mit Rauschen in jedem Pixel und einem Sigma von 0,8 Pixeln. Wenn etwas Unschärfe hilft, hilft mehr vielleicht noch mehr. Wir versuchen ein Sigma von 3 Pixeln.</translation>
    </message>
    <message>
        <source>What happens to the errors of the faint stars?</source>
        <extracomment>undersampling, step 5: question</extracomment>
        <translation>Was geschieht mit den Fehlern der schwachen Sterne?</translation>
    </message>
    <message>
        <source>They shrink further</source>
        <extracomment>undersampling, step 5: choices</extracomment>
        <translation>Sie schrumpfen weiter</translation>
    </message>
    <message>
        <source>The same light now covers 14 times as many pixels, each with its own noise, and a broad hump has no sharp middle. Neighbours begin to merge, too. The best sigma is a compromise, usually between 0.5 and 1 pixel. Drag it, and watch the median error.</source>
        <extracomment>undersampling, step 5: explanation</extracomment>
        <translation>Dasselbe Licht bedeckt nun 14-mal so viele Pixel, jedes mit eigenem Rauschen, und ein breiter Buckel hat keine scharfe Mitte. Zudem beginnen Nachbarsterne zu verschmelzen. Das beste Sigma ist ein Kompromiss, meist zwischen 0,5 und 1 Pixel. Ziehen Sie an „Sigma“ und beobachten Sie den Median des Fehlers.</translation>
    </message>
    <message>
        <source>From an ellipsoid to a vertex model</source>
        <extracomment>vertex-model: title</extracomment>
        <translation>Vom Ellipsoid zum Vertexmodell</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <extracomment>vertex-model, step 1: title</extracomment>
        <translation>Drei Zahlen</translation>
    </message>
    <message>
        <source>Here is one of ten radar images of an unknown asteroid, and a ball as a first guess. A fit changes the model until its images match. The reduced χ² measures the misfit, and is about 1 when only noise is left.</source>
        <extracomment>vertex-model, step 1: text</extracomment>
        <translation>Hier ist eines von zehn Radarbildern eines unbekannten Asteroiden, dazu eine Kugel als erste Schätzung. Ein Fit ändert das Modell, bis seine Bilder passen. Das reduzierte χ² misst die Abweichung und liegt bei etwa 1, wenn nur noch Rauschen übrig ist.</translation>
    </message>
    <message>
        <source>The fit will adjust the three axes of an ellipsoid. What will the residual show?</source>
        <extracomment>vertex-model, step 1: question</extracomment>
        <translation>Der Fit wird die drei Achsen eines Ellipsoids anpassen. Was wird das Residuum zeigen?</translation>
    </message>
    <message>
        <source>Only noise</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>Nur Rauschen</translation>
    </message>
    <message>
        <source>A weaker pattern</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>Ein schwächeres Muster</translation>
    </message>
    <message>
        <source>A stronger pattern</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>Ein stärkeres Muster</translation>
    </message>
    <message>
        <source>An ellipsoid finds the size and the elongation, so χ² falls. But it has no corners, hills or hollows, and their echoes remain in the residual. Modellers still start here: with so few numbers to adjust, a fit seldom gets lost.</source>
        <extracomment>vertex-model, step 1: explanation</extracomment>
        <translation>Ein Ellipsoid erfasst die Größe und die Streckung, daher fällt χ². Doch es hat keine Ecken, Hügel oder Mulden, und deren Echos bleiben im Residuum. Trotzdem beginnt man hier: Bei so wenigen Zahlen verirrt sich ein Fit selten.</translation>
    </message>
    <message>
        <source>Broad waves</source>
        <extracomment>vertex-model, step 2: title</extracomment>
        <translation>Breite Wellen</translation>
    </message>
    <message>
        <source>The same shape is now written as a sum of spherical harmonics: waves in the radius that run round the body. Degree 3 allows up to three waves in one circuit, and has 16 numbers to adjust.</source>
        <extracomment>vertex-model, step 2: text</extracomment>
        <translation>Dieselbe Form ist jetzt als Summe von Kugelflächenfunktionen (Harmonischen) geschrieben: Wellen im Radius, die um den Körper laufen. Grad 3 erlaubt bis zu drei Wellen je Umlauf und hat 16 anpassbare Zahlen.</translation>
    </message>
    <message>
        <source>What will the next fit add to the model?</source>
        <extracomment>vertex-model, step 2: question</extracomment>
        <translation>Was wird der nächste Fit dem Modell hinzufügen?</translation>
    </message>
    <message>
        <source>Craters and small hills</source>
        <extracomment>vertex-model, step 2: choices</extracomment>
        <translation>Krater und kleine Hügel</translation>
    </message>
    <message>
        <source>A lopsided overall shape</source>
        <extracomment>vertex-model, step 2: choices</extracomment>
        <translation>Eine unsymmetrische Gesamtform</translation>
    </message>
    <message>
        <source>The shortest wave spans 120°, so the model can become a pear or a rounded triangle, but cannot hold anything much narrower than 60°. χ² falls again. What is left in the residual comes from smaller features.</source>
        <extracomment>vertex-model, step 2: explanation</extracomment>
        <translation>Die kürzeste Welle umspannt 120°. Das Modell kann also zu einer Birne oder einem abgerundeten Dreieck werden, aber nichts darstellen, was viel schmaler als 60° ist. χ² fällt erneut. Was im Residuum bleibt, stammt von kleineren Strukturen.</translation>
    </message>
    <message>
        <source>Every vertex for itself</source>
        <extracomment>vertex-model, step 3: title</extracomment>
        <translation>Jeder Vertex für sich</translation>
    </message>
    <message>
        <source>Now the surface is a mesh of 642 vertices, and each can move in or out by itself. It starts from the harmonic model, so the fit only has to add the detail. The ten images have 23,040 pixels.</source>
        <extracomment>vertex-model, step 3: text</extracomment>
        <translation>Jetzt ist die Oberfläche ein Netz aus 642 Vertices, und jeder kann sich für sich nach innen oder außen bewegen. Es geht vom harmonischen Modell aus, der Fit muss also nur die Details ergänzen. Die zehn Bilder haben 23&#xa0;040 Pixel.</translation>
    </message>
    <message>
        <source>How low will the reduced χ² go?</source>
        <extracomment>vertex-model, step 3: question</extracomment>
        <translation>Wie tief wird das reduzierte χ² fallen?</translation>
    </message>
    <message>
        <source>Craters and hills appear, and the residual turns into noise. That noise is different in every pixel, and 642 numbers cannot follow 23,040 random values. A reduced χ² near 1 says that these data have little more to tell. Drag the model to turn it.</source>
        <extracomment>vertex-model, step 3: explanation</extracomment>
        <translation>Krater und Hügel erscheinen, und das Residuum wird zu Rauschen. Dieses Rauschen ist in jedem Pixel anders, und 642 Zahlen können nicht 23&#xa0;040 Zufallswerten folgen. Ein reduziertes χ² nahe 1 besagt, dass diese Daten kaum noch mehr verraten. Ziehen Sie am Modell, um es zu drehen.</translation>
    </message>
    <message>
        <source>Better than the truth?</source>
        <extracomment>vertex-model, step 4: title</extracomment>
        <translation>Besser als die Wahrheit?</translation>
    </message>
    <message>
        <source>These images were simulated, so for once we can look at the true shape. Note the fitted model&apos;s reduced χ², and its bumps and hollows.</source>
        <extracomment>vertex-model, step 4: text</extracomment>
        <translation>Diese Bilder sind simuliert, daher können wir ausnahmsweise die wahre Form ansehen. Merken Sie sich das reduzierte χ² des gefitteten Modells und seine Buckel und Mulden.</translation>
    </message>
    <message>
        <source>Which has the lower misfit?</source>
        <extracomment>vertex-model, step 4: question</extracomment>
        <translation>Was hat die kleinere Abweichung?</translation>
    </message>
    <message>
        <source>The true shape</source>
        <extracomment>vertex-model, step 4: choices</extracomment>
        <translation>Die wahre Form</translation>
    </message>
    <message>
        <source>The fitted model</source>
        <extracomment>vertex-model, step 4: choices</extracomment>
        <translation>Das gefittete Modell</translation>
    </message>
    <message>
        <source>The true shape leaves all of the noise in the residual. The fit has used its freedom to copy a little of that noise, and paid with small bumps that do not exist. So the lowest χ² does not mark the truest shape, and fine detail deserves doubt.</source>
        <extracomment>vertex-model, step 4: explanation</extracomment>
        <translation>Die wahre Form lässt das ganze Rauschen im Residuum. Der Fit hat seine Freiheit genutzt, um ein wenig von diesem Rauschen nachzubilden, und mit kleinen Buckeln bezahlt, die es nicht gibt. Das kleinste χ² kennzeichnet also nicht die richtigste Form, und feinen Details sollte man misstrauen.</translation>
    </message>
    <message>
        <source>The price of smoothness</source>
        <extracomment>vertex-model, step 5: title</extracomment>
        <translation>Der Preis der Glätte</translation>
    </message>
    <message>
        <source>Against false bumps, modellers add a penalty for roughness to χ², and the fit lowers the sum. Here its weight is very large, and the fit starts from the true shape.</source>
        <extracomment>vertex-model, step 5: text</extracomment>
        <translation>Gegen falsche Buckel addiert man zu χ² einen Strafterm für Rauheit, und der Fit senkt die Summe. Hier ist sein Gewicht sehr groß, und der Fit geht von der wahren Form aus.</translation>
    </message>
    <message>
        <source>What will the fit do to the true shape?</source>
        <extracomment>vertex-model, step 5: question</extracomment>
        <translation>Was wird der Fit mit der wahren Form machen?</translation>
    </message>
    <message>
        <source>Leave it alone</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>Sie unverändert lassen</translation>
    </message>
    <message>
        <source>Deepen its craters</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>Ihre Krater vertiefen</translation>
    </message>
    <message>
        <source>Smooth its craters away</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>Ihre Krater wegglätten</translation>
    </message>
    <message>
        <source>A penalty cannot tell real relief from false. This one gives up real craters for smoothness, and χ² rises. A good weight is about the largest that still leaves only noise in the residual. Try smaller ones, and press Fit.</source>
        <extracomment>vertex-model, step 5: explanation</extracomment>
        <translation>Ein Strafterm kann echtes Relief nicht von falschem unterscheiden. Dieser opfert der Glätte echte Krater, und χ² steigt. Ein gutes Gewicht ist etwa das größte, das noch nur Rauschen im Residuum lässt. Versuchen Sie kleinere und drücken Sie „Fit“.</translation>
    </message>
    <message>
        <source>The w term</source>
        <extracomment>w-term: title</extracomment>
        <translation>Der w-Term</translation>
    </message>
    <message>
        <source>The sky is not flat</source>
        <extracomment>w-term, step 1: title</extracomment>
        <translation>Der Himmel ist nicht flach</translation>
    </message>
    <message>
        <source>A baseline has two parts across the line of sight, u and v, and one along it, w. A plain Fourier transform ignores w, and so treats the sky as flat. That works for these 49 equal sources, which span 4°.</source>
        <extracomment>w-term, step 1: text</extracomment>
        <translation>Eine Basislinie hat zwei Komponenten quer zur Sichtlinie, u und v, und eine längs dazu, w. Eine einfache Fourier-Transformation ignoriert w und behandelt den Himmel damit als flach. Bei diesen 49 gleich hellen Quellen, die 4° überspannen, geht das gut.</translation>
    </message>
    <message>
        <source>We will spread them over 16°. Which sources will suffer?</source>
        <extracomment>w-term, step 1: question</extracomment>
        <translation>Wir verteilen sie über 16°. Welche Quellen werden leiden?</translation>
    </message>
    <message>
        <source>All of them alike</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>Alle gleichermaßen</translation>
    </message>
    <message>
        <source>Those near the middle</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>Die nahe der Mitte</translation>
    </message>
    <message>
        <source>Those near the edge</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>Die nahe dem Rand</translation>
    </message>
    <message>
        <source>Longer baselines</source>
        <extracomment>w-term, step 2: title</extracomment>
        <translation>Längere Basislinien</translation>
    </message>
    <message>
        <source>We are back at the field of 4°, where all was well. For a sharper image, we will make the array four times as large.</source>
        <extracomment>w-term, step 2: text</extracomment>
        <translation>Wir sind zurück beim Feld von 4°, wo alles in Ordnung war. Für ein schärferes Bild machen wir das Array viermal so groß.</translation>
    </message>
    <message>
        <source>What happens to the sources in the corners?</source>
        <extracomment>w-term, step 2: question</extracomment>
        <translation>Was geschieht mit den Quellen in den Ecken?</translation>
    </message>
    <message>
        <source>They sharpen like the middle one</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>Sie werden schärfer, wie die mittlere</translation>
    </message>
    <message>
        <source>They smear and fade</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>Sie verschmieren und verblassen</translation>
    </message>
    <message>
        <source>They stay as they are</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>Sie bleiben, wie sie sind</translation>
    </message>
    <message>
        <source>w grows with the array, and the phase error with it. The middle sharpens, but the field that can be treated as flat shrinks. Its radius goes as the square root of the wavelength over the longest baseline. Sharp images of wide fields are the hard case.</source>
        <extracomment>w-term, step 2: explanation</extracomment>
        <translation>w wächst mit dem Array und der Phasenfehler mit w. Die Mitte wird schärfer, aber das Feld, das als flach gelten darf, schrumpft. Sein Radius ist proportional zur Wurzel aus dem Verhältnis von Wellenlänge zu längster Basislinie. Scharfe Bilder weiter Felder sind der schwierige Fall.</translation>
    </message>
    <message>
        <source>One moment</source>
        <extracomment>w-term, step 3: title</extracomment>
        <translation>Ein Augenblick</translation>
    </message>
    <message>
        <source>Here is the field of 16° again, observed for six hours. We will keep just one moment, when the field is 41° from the zenith. All the antennas stand on level ground.</source>
        <extracomment>w-term, step 3: text</extracomment>
        <translation>Hier ist wieder das Feld von 16°, sechs Stunden lang beobachtet. Wir behalten nur einen Augenblick, in dem das Feld 41° vom Zenit entfernt steht. Alle Antennen stehen auf ebenem Boden.</translation>
    </message>
    <message>
        <source>What will the outer sources look like?</source>
        <extracomment>w-term, step 3: question</extracomment>
        <translation>Wie werden die äußeren Quellen aussehen?</translation>
    </message>
    <message>
        <source>Smeared, as now</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>Verschmiert, wie jetzt</translation>
    </message>
    <message>
        <source>Sharp and in their places</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>Scharf und an ihrem Ort</translation>
    </message>
    <message>
        <source>Sharp, but in the wrong places</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>Scharf, aber am falschen Ort</translation>
    </message>
    <message>
        <source>At one moment all baselines lie in one plane, so w is a fixed mixture of u and v. A phase error that is linear in u and v only shifts a source: the lattice is bent. As the Earth turns, the plane tilts and the shift changes. The smears were those wandering images.</source>
        <extracomment>w-term, step 3: explanation</extracomment>
        <translation>In einem einzelnen Augenblick liegen alle Basislinien in einer Ebene, w ist also eine feste Mischung aus u und v. Ein Phasenfehler, der linear in u und v ist, verschiebt eine Quelle nur: Das Punktraster ist verbogen. Mit der Erddrehung kippt die Ebene, und die Verschiebung ändert sich. Die Schlieren waren diese wandernden Bilder.</translation>
    </message>
    <message>
        <source>Straight overhead</source>
        <extracomment>w-term, step 4: title</extracomment>
        <translation>Genau im Zenit</translation>
    </message>
    <message>
        <source>We will take the same brief look at a field that is exactly overhead. It is still 16° wide, and w is still ignored.</source>
        <extracomment>w-term, step 4: text</extracomment>
        <translation>Wir werfen denselben kurzen Blick auf ein Feld, das genau im Zenit steht. Es ist noch immer 16° breit, und w wird noch immer ignoriert.</translation>
    </message>
    <message>
        <source>What happens to the bent lattice?</source>
        <extracomment>w-term, step 4: question</extracomment>
        <translation>Was geschieht mit dem verbogenen Punktraster?</translation>
    </message>
    <message>
        <source>It becomes straight</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>Es wird gerade</translation>
    </message>
    <message>
        <source>It stays bent</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>Es bleibt verbogen</translation>
    </message>
    <message>
        <source>It bends the other way</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>Es biegt sich andersherum</translation>
    </message>
    <message>
        <source>Level baselines have no part along a vertical line of sight. So w is 0 for all of them, and the plain transform is exact, however wide the field. The error needs both a wide field and baselines that reach towards it.</source>
        <extracomment>w-term, step 4: explanation</extracomment>
        <translation>Waagerechte Basislinien haben keine Komponente entlang einer senkrechten Sichtlinie. Also ist w für alle 0, und die einfache Transformation ist exakt, wie weit das Feld auch ist. Der Fehler braucht beides: ein weites Feld und Basislinien mit einer Komponente in dessen Richtung.</translation>
    </message>
    <message>
        <source>Correcting for w</source>
        <extracomment>w-term, step 5: title</extracomment>
        <translation>Die w-Korrektur</translation>
    </message>
    <message>
        <source>Real fields do not stay overhead, so here are the six hours again. W-stacking sorts the measurements into layers of similar w, transforms each layer, and takes its phase error out of every pixel before adding the layers.</source>
        <extracomment>w-term, step 5: text</extracomment>
        <translation>Echte Felder bleiben nicht im Zenit, daher hier wieder die sechs Stunden. W-Stacking sortiert die Messwerte in Schichten mit ähnlichem w, transformiert jede Schicht und entfernt ihren Phasenfehler aus jedem Pixel, bevor die Schichten addiert werden.</translation>
    </message>
    <message>
        <source>How much of the corner sources&apos; brightness will come back?</source>
        <extracomment>w-term, step 5: question</extracomment>
        <translation>Wie viel von der Helligkeit der Quellen in den Ecken kehrt zurück?</translation>
    </message>
    <message>
        <source>None, it was never measured</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>Nichts, sie wurde nie gemessen</translation>
    </message>
    <message>
        <source>About half</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>Etwa die Hälfte</translation>
    </message>
    <message>
        <source>All of it</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Nothing was wrong with the data. Each measurement&apos;s w is known, so its phase can be put right, and all 49 sources are equal again. The price is computing: one transform for each layer, and more layers for wider fields and longer baselines.</source>
        <extracomment>w-term, step 5: explanation</extracomment>
        <translation>An den Daten war nichts falsch. Das w jeder Messung ist bekannt, ihre Phase lässt sich also berichtigen, und alle 49 Quellen sind wieder gleich hell. Der Preis ist Rechenaufwand: eine Transformation je Schicht, und mehr Schichten für weitere Felder und längere Basislinien.</translation>
    </message>
</context>
<context>
    <name>Skybeam</name>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Use at most so many CPU threads.</source>
        <translation>Höchstens so viele CPU-Threads verwenden.</translation>
    </message>
    <message>
        <source>Where to compute. auto takes a GPU that passes its check.</source>
        <translation>Wo gerechnet wird. auto nimmt eine GPU, die ihre Prüfung besteht.</translation>
    </message>
    <message>
        <source>Set any parameter by its name in a project file.</source>
        <translation>Einen beliebigen Parameter über seinen Namen in der Projektdatei setzen.</translation>
    </message>
    <message>
        <source>Run once for each value of a parameter: FROM:TO:POINTS, or A,B,C. Several make a grid.</source>
        <translation>Für jeden Wert eines Parameters einmal rechnen: FROM:TO:POINTS oder A,B,C. Mehrere ergeben ein Raster.</translation>
    </message>
    <message>
        <source>--out is empty; name what to write</source>
        <translation>--out ist leer; geben Sie an, was geschrieben werden soll</translation>
    </message>
    <message>
        <source>name a project file, or an example with --example</source>
        <translation>geben Sie eine Projektdatei an oder mit --example ein Beispiel</translation>
    </message>
    <message>
        <source>Pack a lesson for a class, and count the answers.</source>
        <translation>Eine Lektion für eine Klasse packen und die Antworten auszählen.</translation>
    </message>
    <message>
        <source>Replace the output if it exists.</source>
        <translation>Die Ausgabe ersetzen, falls sie existiert.</translation>
    </message>
    <message>
        <source>Make one file of a lesson and its data.</source>
        <translation>Aus einer Lektion und ihren Daten eine Datei machen.</translation>
    </message>
    <message>
        <source>A .lesson file.</source>
        <translation>Eine .lesson-Datei.</translation>
    </message>
    <message>
        <source>A .lessonpack file.</source>
        <translation>Eine .lessonpack-Datei.</translation>
    </message>
    <message>
        <source>Take a lesson and its data out of a pack.</source>
        <translation>Eine Lektion und ihre Daten aus einem Paket holen.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Ein neuer oder leerer Ordner.</translation>
    </message>
    <message>
        <source>Count a class&apos;s answers by question.</source>
        <translation>Die Antworten einer Klasse nach Fragen auszählen.</translation>
    </message>
    <message>
        <source>The folder of .answers files.</source>
        <translation>Der Ordner mit den .answers-Dateien.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each student.</source>
        <translation>Eine CSV-Datei mit einer Zeile je Person.</translation>
    </message>
    <message>
        <source>Carry out the job of a project file or a built-in example.</source>
        <translation>Den Job einer Projektdatei oder eines mitgelieferten Beispiels ausführen.</translation>
    </message>
    <message>
        <source>A built-in example, in place of a file.</source>
        <translation>Ein mitgeliefertes Beispiel statt einer Datei.</translation>
    </message>
    <message>
        <source>Start from this workspace&apos;s defaults, in place of a file.</source>
        <translation>Mit den Standardwerten dieses Arbeitsbereichs statt mit einer Datei beginnen.</translation>
    </message>
    <message>
        <source>The command to carry out, whatever the project says.</source>
        <translation>Der auszuführende Befehl, unabhängig von der Angabe im Projekt.</translation>
    </message>
    <message>
        <source>Write here, whatever the project says.</source>
        <translation>Hierhin schreiben, unabhängig von der Angabe im Projekt.</translation>
    </message>
    <message>
        <source>List the CPU and the GPUs.</source>
        <translation>Die CPU und die GPUs auflisten.</translation>
    </message>
    <message>
        <source>Run every CUDA kernel on each GPU, and compare it with the CPU.</source>
        <translation>Jeden CUDA-Kernel auf jeder GPU ausführen und mit der CPU vergleichen.</translation>
    </message>
    <message>
        <source>Open the window. See skybeam gui --help.</source>
        <translation>Das Fenster öffnen. Siehe skybeam gui --help.</translation>
    </message>
    <message>
        <source>Asteroid shapes, X-ray beamlines, radio images and star fields.</source>
        <translation>Asteroidenformen, Röntgen-Beamlines, Radiobilder und Sternfelder.</translation>
    </message>
    <message>
        <source>Print every command and parameter as JSON.</source>
        <translation>Alle Befehle und Parameter als JSON ausgeben.</translation>
    </message>
    <message>
        <source>%1; see %2 --help</source>
        <translation>%1; siehe %2 --help</translation>
    </message>
    <message>
        <source>%1 is not supported, so the view has no marks</source>
        <translation>%1 wird nicht unterstützt, daher hat die Ansicht keine Markierungen</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; is not supported; choose one of %2</source>
        <translation>die Aktion „%1“ wird nicht unterstützt; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; needs an obs file; name one</source>
        <translation>die Aktion „%1“ braucht eine obs-Datei; geben Sie eine an</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; writes files, and never over its inputs; name a folder with --out</source>
        <translation>die Aktion „%1“ schreibt Dateien, aber nie über ihre Eingaben; geben Sie mit --out einen Ordner an</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>A frame, a file of lightcurves (DAMIT, ALCDEF or date, magnitude, error), a folder of such files, or a list of them with rows like &apos;frame.dat 2002-02-06T02:03:25 SDEV COM_ROW&apos;.</source>
        <translation>Ein Bild, eine Datei mit Lichtkurven (DAMIT, ALCDEF oder Datum, Magnitude, Fehler), ein Ordner solcher Dateien oder eine Liste davon mit Zeilen wie „frame.dat 2002-02-06T02:03:25 SDEV COM_ROW“.</translation>
    </message>
    <message>
        <source>Ephemeris</source>
        <translation>Ephemeride</translation>
    </message>
    <message>
        <source>A saved Horizons observer table with the quantities 1 and 20. DAMIT&apos;s lightcurves need none.</source>
        <translation>Eine gespeicherte Horizons-Beobachtertabelle mit den Größen 1 und 20. DAMIT-Lichtkurven brauchen keine.</translation>
    </message>
    <message>
        <source>Makes a par, a mod and an obs file from frames or lightcurves and a Horizons table.</source>
        <translation>Erzeugt eine par-, eine mod- und eine obs-Datei aus Bildern oder Lichtkurven und einer Horizons-Tabelle.</translation>
    </message>
    <message>
        <source>A folder for start.par, start.mod, start.obs and a copy of the data.</source>
        <translation>Ein Ordner für start.par, start.mod, start.obs und eine Kopie der Daten.</translation>
    </message>
    <message>
        <source>Asteroid shapes from radar and lightcurves, in SHAPE&apos;s files.</source>
        <translation>Asteroidenformen aus Radardaten und Lichtkurven, in den Dateien von SHAPE.</translation>
    </message>
    <message>
        <source>Scores a model against observations.</source>
        <translation>Bewertet ein Modell anhand von Beobachtungen.</translation>
    </message>
    <message>
        <source>A folder for the observed, modelled and residual frames.</source>
        <translation>Ein Ordner für die beobachteten und modellierten Bilder und die Residuen.</translation>
    </message>
    <message>
        <source>Fits the free parameters. Interrupted, it writes its best model so far.</source>
        <translation>Fittet die freien Parameter. Bei Abbruch wird das bisher beste Modell geschrieben.</translation>
    </message>
    <message>
        <source>A folder for fitted.mod and fitted.obs.</source>
        <translation>Ein Ordner für fitted.mod und fitted.obs.</translation>
    </message>
    <message>
        <source>Builds a shape model unattended: pole search, harmonics, then vertices.</source>
        <translation>Erstellt selbstständig ein Formmodell: Polsuche, Harmonische, dann Vertices.</translation>
    </message>
    <message>
        <source>the model is finished, but its errors were stopped; the job &apos;table&apos; gives them</source>
        <translation>das Modell ist fertig, aber die Fehlerrechnung wurde angehalten; der Auftrag &apos;table&apos; liefert die Fehler</translation>
    </message>
    <message>
        <source>A folder for fitted.par, fitted.mod, fitted.obs, shape.obj, the rivals, and the table with errors.</source>
        <translation>Ein Ordner für fitted.par, fitted.mod, fitted.obs, shape.obj, die Alternativen und die Tabelle mit Fehlern.</translation>
    </message>
    <message>
        <source>Ranks poles all over the sky, and periods in a range, by how well an ellipsoid fits.</source>
        <translation>Ordnet Pole am ganzen Himmel und Perioden in einem Bereich danach, wie gut ein Ellipsoid passt.</translation>
    </message>
    <message>
        <source>A folder for poles.csv, periods.csv, and best.mod and best.obs with the best spin.</source>
        <translation>Ein Ordner für poles.csv, periods.csv sowie best.mod und best.obs mit der besten Rotation.</translation>
    </message>
    <message>
        <source>Gives the table and the figures of a paper, with errors from an ensemble of refits.</source>
        <translation>Liefert Tabelle und Abbildungen für eine Veröffentlichung, mit Fehlern aus einem Ensemble neuer Anpassungen.</translation>
    </message>
    <message>
        <source>A folder for table.csv, table.tex, the spin files and the pictures.</source>
        <translation>Ein Ordner für table.csv, table.tex, die Rotationsdateien und die Bilder.</translation>
    </message>
    <message>
        <source>Gives the gravity, the potential and the slope of each facet, for a uniform density.</source>
        <translation>Liefert Schwere, Potential und Neigung jeder Facette bei gleichförmiger Dichte.</translation>
    </message>
    <message>
        <source>Scores a binary or a triple, whose satellites follow Kepler&apos;s orbits.</source>
        <translation>Bewertet ein Doppel- oder Dreifachsystem, dessen Monde Keplerbahnen folgen.</translation>
    </message>
    <message>
        <source>Shows which places on the body give which parts of an echo.</source>
        <translation>Zeigt, welche Stellen des Körpers welche Teile eines Echos liefern.</translation>
    </message>
    <message>
        <source>A folder for pictures of the sky and of the echo, and a list of the facets.</source>
        <translation>Ein Ordner für Bilder des Himmels und des Echos und für eine Liste der Facetten.</translation>
    </message>
    <message>
        <source>Estimates the formal errors of the free parameters.</source>
        <translation>Schätzt die formalen Fehler der freien Parameter.</translation>
    </message>
    <message>
        <source>A folder for covar.dat.</source>
        <translation>Ein Ordner für covar.dat.</translation>
    </message>
    <message>
        <source>Writes the model and the observations, as edited, converted or simulated.</source>
        <translation>Schreibt das Modell und die Beobachtungen, wie sie bearbeitet, umgewandelt oder simuliert wurden.</translation>
    </message>
    <message>
        <source>A folder for model.mod, model.obs and any simulated data.</source>
        <translation>Ein Ordner für model.mod, model.obs und etwaige simulierte Daten.</translation>
    </message>
    <message>
        <source>Writes the model&apos;s surface.</source>
        <translation>Schreibt die Oberfläche des Modells.</translation>
    </message>
    <message>
        <source>An .obj, .stl or .ply file.</source>
        <translation>Eine .obj-, .stl- oder .ply-Datei.</translation>
    </message>
    <message>
        <source>Draws the model from one direction.</source>
        <translation>Zeichnet das Modell aus einer Richtung.</translation>
    </message>
    <message>
        <source>A folder for view_LON_LAT.pgm.</source>
        <translation>Ein Ordner für view_LON_LAT.pgm.</translation>
    </message>
    <message>
        <source>Gives the volume, the centre of mass, the inertia and the principal axes.</source>
        <translation>Gibt Volumen, Schwerpunkt, Trägheitsmomente und Hauptachsen an.</translation>
    </message>
    <message>
        <source>A folder for six views along the principal axes.</source>
        <translation>Ein Ordner für sechs Ansichten entlang der Hauptachsen.</translation>
    </message>
    <message>
        <source>Does what the par file&apos;s action says, as SHAPE would.</source>
        <translation>Führt die Aktion der par-Datei aus, wie SHAPE es täte.</translation>
    </message>
    <message>
        <source>A folder for what the action writes.</source>
        <translation>Ein Ordner für das, was die Aktion schreibt.</translation>
    </message>
    <message>
        <source>A folder for model.mod and model.obs.</source>
        <translation>Ein Ordner für model.mod und model.obs.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Of the ray file, --distance, --x, --z and the output&apos;s axes.</source>
        <translation>Für die Strahldatei, --distance, --x, --z und die Achsen der Ausgabe.</translation>
    </message>
    <message>
        <source>Fit: %1</source>
        <translation>Anpassung: %1</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>To the detector; 0 proposes one.</source>
        <translation>Zum Detektor; bei 0 wird einer vorgeschlagen.</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x von</translation>
    </message>
    <message>
        <source>The first pixel.</source>
        <translation>Das erste Pixel.</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x bis</translation>
    </message>
    <message>
        <source>One step after the last pixel.</source>
        <translation>Ein Schritt hinter dem letzten Pixel.</translation>
    </message>
    <message>
        <source>z from</source>
        <translation>z von</translation>
    </message>
    <message>
        <source>z to</source>
        <translation>z bis</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>For a prerefl file: a formula or a NIST compound, such as Rh.</source>
        <translation>Für eine prerefl-Datei: eine Formel oder eine NIST-Verbindung, etwa Rh.</translation>
    </message>
    <message>
        <source>the components overlap, and their common part would weigh twice; join them in one mesh, and import that</source>
        <translation>die Komponenten überlappen, und ihr gemeinsamer Teil wöge doppelt; vereinigen Sie sie zu einem Netz und importieren Sie dieses</translation>
    </message>
    <message>
        <source>Effective gravity</source>
        <translation>Effektive Schwere</translation>
    </message>
    <message>
        <source>Geopotential</source>
        <translation>Geopotential</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mean slope</source>
        <translation>Mittlere Neigung</translation>
    </message>
    <message>
        <source>Save Gravity…</source>
        <translation>Schwere speichern…</translation>
    </message>
    <message>
        <source>0 takes the usual density of an element or a NIST compound.</source>
        <translation>Bei 0 gilt die übliche Dichte eines Elements oder einer NIST-Verbindung.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflex</translation>
    </message>
    <message>
        <source>For a bragg file: a crystal and its Miller indices, such as Si 111.</source>
        <translation>Für eine bragg-Datei: ein Kristall und seine Miller-Indizes, etwa Si 111.</translation>
    </message>
    <message>
        <source>Temperature factor</source>
        <translation>Temperaturfaktor</translation>
    </message>
    <message>
        <source>The Debye-Waller factor of a named reflection.</source>
        <translation>Der Debye-Waller-Faktor eines namentlich angegebenen Reflexes.</translation>
    </message>
    <message>
        <source>Energy from</source>
        <translation>Energie von</translation>
    </message>
    <message>
        <source>The lowest photon energy.</source>
        <translation>Die niedrigste Photonenenergie.</translation>
    </message>
    <message>
        <source>Energy to</source>
        <translation>Energie bis</translation>
    </message>
    <message>
        <source>The highest photon energy.</source>
        <translation>Die höchste Photonenenergie.</translation>
    </message>
    <message>
        <source>give either a material, as in --formula Rh, or a reflection, as in --reflection &apos;Si 111&apos;</source>
        <translation>geben Sie entweder ein Material an, etwa --formula Rh, oder einen Reflex, etwa --reflection &apos;Si 111&apos;</translation>
    </message>
    <message>
        <source>the band runs from %1 to %2 eV; it must start above 0, and rise</source>
        <translation>das Band reicht von %1 bis %2 eV; es muss über 0 beginnen und ansteigen</translation>
    </message>
    <message>
        <source>the rays have random phases, so this sum of their waves is speckle; leave the method on auto for the partially coherent intensity</source>
        <translation>die Strahlen haben zufällige Phasen, daher ist diese Summe ihrer Wellen Speckle; lassen Sie die Methode für die teilkohärente Intensität auf auto</translation>
    </message>
    <message>
        <source>Element %1</source>
        <translation>Element %1</translation>
    </message>
    <message>
        <source>Stack %1 of element %2</source>
        <translation>Stapel %1 von Element %2</translation>
    </message>
    <message>
        <source>Screen %1 of element %2</source>
        <translation>Schirm %1 von Element %2</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Trace X-rays through a beamline, and diffract them.</source>
        <translation>Röntgenstrahlen durch eine Beamline verfolgen und ihre Beugung berechnen.</translation>
    </message>
    <message>
        <source>Trace a beamline, and report the beam. Set an element&apos;s parameters with --set element2.pitch_urad=1.</source>
        <translation>Eine Beamline durchrechnen und den Strahl beschreiben. Parameter eines Elements setzen Sie mit --set element2.pitch_urad=1.</translation>
    </message>
    <message>
        <source>A folder for begin.dat and star.NN.</source>
        <translation>Ein Ordner für begin.dat und star.NN.</translation>
    </message>
    <message>
        <source>Add the spherical waves of rays, or of a system&apos;s, on a detector.</source>
        <translation>Die Kugelwellen gegebener Strahlen oder der Strahlen eines Systems auf einem Detektor addieren.</translation>
    </message>
    <message>
        <source>The intensity: a FITS image, or by its ending EDF or text.</source>
        <translation>Die Intensität: ein FITS-Bild oder, je nach Endung, EDF oder Text.</translation>
    </message>
    <message>
        <source>Trace a beamline into an image of any quantity against any other.</source>
        <translation>Eine Beamline durchrechnen und eine beliebige Größe gegen eine andere als Bild auftragen.</translation>
    </message>
    <message>
        <source>A FITS image.</source>
        <translation>Ein FITS-Bild.</translation>
    </message>
    <message>
        <source>Find a beam&apos;s foci, and its rms sizes about them.</source>
        <translation>Die Foki eines Strahls und seine rms-Größen in deren Umgebung bestimmen.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Position (m)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>Offset (mm)</source>
        <translation>Versatz (mm)</translation>
    </message>
    <message>
        <source>Deflects</source>
        <translation>Lenkt nach</translation>
    </message>
    <message>
        <source>Angle (mrad)</source>
        <translation>Winkel (mrad)</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>Radius (m)</translation>
    </message>
    <message>
        <source>Sagittal radius (m)</source>
        <translation>Sagittaler Radius (m)</translation>
    </message>
    <message>
        <source>Object (m)</source>
        <translation>Objekt (m)</translation>
    </message>
    <message>
        <source>Focus (m)</source>
        <translation>Fokus (m)</translation>
    </message>
    <message>
        <source>Footprint, 4σ (mm)</source>
        <translation>Ausleuchtung, 4σ (mm)</translation>
    </message>
    <message>
        <source>Length (mm)</source>
        <translation>Länge (mm)</translation>
    </message>
    <message>
        <source>Rays lost (%)</source>
        <translation>Verlorene Strahlen (%)</translation>
    </message>
    <message>
        <source>Transmitted (%)</source>
        <translation>Durchgelassen (%)</translation>
    </message>
    <message>
        <source>Flux (1/s)</source>
        <translation>Fluss (1/s)</translation>
    </message>
    <message>
        <source>Power in the band (W)</source>
        <translation>Leistung im Band (W)</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>The number of the mirror, lens or KB pair that is to focus.</source>
        <translation>Die Nummer des Spiegels, der Linse oder des KB-Paars, das fokussieren soll.</translation>
    </message>
    <message>
        <source>The position of the focus, from the source along the beam; 0 takes the end of the beamline.</source>
        <translation>Die Position des Fokus, von der Quelle entlang des Strahls; 0 nimmt das Ende der Beamline.</translation>
    </message>
    <message>
        <source>Tabulate each element&apos;s place, angle, radii, footprint, losses and flux.</source>
        <translation>Ort, Winkel, Radien, Ausleuchtung, Verluste und Fluss jedes Elements auflisten.</translation>
    </message>
    <message>
        <source>A CSV table.</source>
        <translation>Eine CSV-Tabelle.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Save Element Table…</source>
        <translation>Elementtabelle speichern…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Find the figure or the count of lenses with which an element focuses at a place.</source>
        <translation>Die Form oder die Linsenzahl finden, mit der ein Element an einen Ort fokussiert.</translation>
    </message>
    <message>
        <source>Write a beamline as a script for shadow4.</source>
        <translation>Eine Beamline als Skript für shadow4 schreiben.</translation>
    </message>
    <message>
        <source>The Python script.</source>
        <translation>Das Python-Skript.</translation>
    </message>
    <message>
        <source>List each element&apos;s place, angle, losses, footprint and absorbed power.</source>
        <translation>Ort, Winkel, Verluste, Footprint und absorbierte Leistung jedes Elements auflisten.</translation>
    </message>
    <message>
        <source>Trace a beamline for many values of one parameter.</source>
        <translation>Eine Beamline für viele Werte eines Parameters durchrechnen.</translation>
    </message>
    <message>
        <source>Write SHADOW&apos;s prerefl or bragg file of a material, from xraylib.</source>
        <translation>SHADOWs prerefl- oder bragg-Datei eines Materials aus xraylib schreiben.</translation>
    </message>
    <message>
        <source>The material file.</source>
        <translation>Die Materialdatei.</translation>
    </message>
    <message>
        <source>this is a folder; name the file to write</source>
        <translation>dies ist ein Ordner; geben Sie die zu schreibende Datei an</translation>
    </message>
    <message>
        <source>this is a file; name the folder to write into</source>
        <translation>dies ist eine Datei; geben Sie den Zielordner an</translation>
    </message>
    <message>
        <source>no kernel was checked: %1</source>
        <translation>kein Kernel wurde geprüft: %1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>a simulation reads no visibilities; leave out input.file</source>
        <translation>eine Simulation liest keine Visibilitäten; lassen Sie input.file weg</translation>
    </message>
    <message>
        <source>Images from radio interferometers.</source>
        <translation>Bilder von Radiointerferometern.</translation>
    </message>
    <message>
        <source>Make the dirty image, and CLEAN it on request.</source>
        <translation>Das Dirty Image berechnen und auf Wunsch mit CLEAN entfalten.</translation>
    </message>
    <message>
        <source>The dirty image, as FITS. CLEAN adds files ending in -beam, -model, -residual and -restored.</source>
        <translation>Das Dirty Image als FITS. CLEAN fügt Dateien hinzu, die auf -beam, -model, -residual und -restored enden.</translation>
    </message>
    <message>
        <source>Describe an observation, and propose a size and a cell.</source>
        <translation>Eine Beobachtung beschreiben und Bildgröße und Zelle vorschlagen.</translation>
    </message>
    <message>
        <source>Observe a model sky with an array, and save the visibilities.</source>
        <translation>Einen Modellhimmel mit einem Array beobachten und die Visibilitäten speichern.</translation>
    </message>
    <message>
        <source>The observation, as UVFITS.</source>
        <translation>Die Beobachtung als UVFITS.</translation>
    </message>
    <message>
        <source>Measure the time, kernel memory and error of each HEC shader, texture size, filter and plane count.</source>
        <translation>Zeit, Kernel-Speicher und Fehler für jeden HEC-Shader, jede Texturgröße, jeden Filter und jede Ebenenzahl messen.</translation>
    </message>
    <message>
        <source>The trials, as CSV.</source>
        <translation>Die Versuche als CSV.</translation>
    </message>
    <message>
        <source>Save the real part of the W-projection kernel for one w.</source>
        <translation>Den Realteil des W-Projektions-Kernels für ein w speichern.</translation>
    </message>
    <message>
        <source>The kernel, as FITS.</source>
        <translation>Der Kernel als FITS.</translation>
    </message>
    <message>
        <source>CUDA is not available: %1; or choose cpu or auto</source>
        <translation>CUDA ist nicht verfügbar: %1; oder wählen Sie cpu oder auto</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keinen Arbeitsbereich „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>there is no job &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keinen Job „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>there is no device &apos;%1&apos;; choose auto, cpu or cuda</source>
        <translation>es gibt kein Gerät „%1“; wählen Sie auto, cpu oder cuda</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; writes nothing; leave out the output</source>
        <translation>der Job „%1“ schreibt nichts; lassen Sie die Ausgabe weg</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; runs on the first rank alone; only a sweep of it uses them all</source>
        <translation>der Job „%1“ läuft nur auf dem ersten Rang; erst eine Parameterreihe nutzt alle Ränge</translation>
    </message>
    <message>
        <source>the project would write to %1, outside its own folder; if that is meant, name the place yourself with --out or output.path</source>
        <translation>das Projekt würde nach %1 schreiben, außerhalb seines Ordners; falls das gewollt ist, geben Sie den Ort selbst mit --out oder output.path an</translation>
    </message>
    <message>
        <source>a table needs a sweep; name a parameter to sweep</source>
        <translation>eine Tabelle braucht eine Parameterreihe; geben Sie einen Parameter dafür an</translation>
    </message>
    <message>
        <source>Star fields as a star tracker sees them.</source>
        <translation>Sternfelder, wie ein Sternsensor sie sieht.</translation>
    </message>
    <message>
        <source>Render one frame.</source>
        <translation>Ein Bild berechnen.</translation>
    </message>
    <message>
        <source>The frame: FITS with a WCS, or .png, .tiff or .raw.</source>
        <translation>Das Bild: FITS mit WCS oder .png, .tiff oder .raw.</translation>
    </message>
    <message>
        <source>Render a run of frames, each with its truth table.</source>
        <translation>Eine Folge von Bildern berechnen, jedes mit seiner Referenztabelle.</translation>
    </message>
    <message>
        <source>The folder for the frames, their truth tables and attitudes.csv.</source>
        <translation>Der Ordner für die Bilder, ihre Referenztabellen und attitudes.csv.</translation>
    </message>
    <message>
        <source>Read a star catalogue and say what it holds.</source>
        <translation>Einen Sternkatalog lesen und seinen Inhalt beschreiben.</translation>
    </message>
    <message>
        <source>The folder for the plots, the times and the selection table.</source>
        <translation>Der Ordner für die Diagramme, die Zeiten und die Auswahltabelle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the output, or is swept twice; leave it out</source>
        <translation>„%1“ ist die Ausgabe oder wird zweimal variiert; lassen Sie es weg</translation>
    </message>
    <message>
        <source>the sweep has %1 points; give it from 1 to %2</source>
        <translation>die Parameterreihe hat %1 Punkte; geben Sie ihr 1 bis %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range; write FROM:TO:POINTS, with 2 to %2 points</source>
        <translation>„%1“ ist kein Bereich; schreiben Sie FROM:TO:POINTS, mit 2 bis %2 Punkten</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>there is no result yet; wait for the views to fill</source>
        <translation>es gibt noch kein Ergebnis; warten Sie, bis die Ansichten gefüllt sind</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>Contact binary</source>
        <translation>Kontakt-Doppelasteroid</translation>
    </message>
    <message>
        <source>Choose the folder that holds %1</source>
        <translation>Ordner wählen, der %1 enthält</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>this frame needs its time; type one like 2002-02-06 02:03:25 into the table</source>
        <translation>diesem Bild fehlt die Zeit; tragen Sie eine wie 2002-02-06 02:03:25 in die Tabelle ein</translation>
    </message>
    <message>
        <source>a frame&apos;s sdev</source>
        <translation>der sdev-Wert eines Bildes</translation>
    </message>
    <message>
        <source>a frame&apos;s COM row</source>
        <translation>die COM-Zeile eines Bildes</translation>
    </message>
    <message>
        <source>there is no scan yet; press Scan first</source>
        <translation>es gibt noch keinen Scan; drücken Sie zuerst „Scan“</translation>
    </message>
    <message>
        <source>Beamline</source>
        <translation>Beamline</translation>
    </message>
    <message>
        <source>SHADOW, OASYS and RAY-UI (start.* systemfile.dat *.ows *.py *.rml begin.dat star.*)</source>
        <translation>SHADOW, OASYS und RAY-UI (start.* systemfile.dat *.ows *.py *.rml begin.dat star.*)</translation>
    </message>
    <message>
        <source>KB nanofocus</source>
        <translation>KB-Nanofokus</translation>
    </message>
    <message>
        <source>Bending magnet, DCM and toroid</source>
        <translation>Ablenkmagnet, DCM und Toroid</translation>
    </message>
    <message>
        <source>VLS monochromator</source>
        <translation>VLS-Monochromator</translation>
    </message>
    <message>
        <source>Lens stack</source>
        <translation>Linsenstapel</translation>
    </message>
    <message>
        <source>Coherence slit and lens</source>
        <translation>Kohärenzspalt und Linse</translation>
    </message>
    <message>
        <source>Heat load of an undulator</source>
        <translation>Wärmelast eines Undulators</translation>
    </message>
    <message>
        <source>Pinhole diffraction</source>
        <translation>Beugung an einer Lochblende</translation>
    </message>
    <message>
        <source>Undulator, bender and KB pair</source>
        <translation>Undulator, Biegespiegel und KB-Paar</translation>
    </message>
    <message>
        <source>An empty bench</source>
        <translation>Eine leere optische Bank</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>Open a built-in example. Each workspace&apos;s name is one.</source>
        <translation>Ein mitgeliefertes Beispiel öffnen. Der Name jedes Arbeitsbereichs ist eines.</translation>
    </message>
    <message>
        <source>Start a built-in lesson, or one from your own folder of lessons.</source>
        <translation>Eine mitgelieferte Lektion oder eine aus Ihrem Lektionsordner starten.</translation>
    </message>
    <message>
        <source>Start the lesson at this step.</source>
        <translation>Die Lektion bei diesem Schritt beginnen.</translation>
    </message>
    <message>
        <source>Start with that step&apos;s result and explanation.</source>
        <translation>Mit dem Ergebnis und der Erklärung dieses Schritts beginnen.</translation>
    </message>
    <message>
        <source>Play the lesson through, test what it expects, and exit.</source>
        <translation>Die Lektion durchspielen, ihre Erwartungen prüfen und beenden.</translation>
    </message>
    <message>
        <source>Set a view&apos;s colours, zoom or camera, by its name in a project file.</source>
        <translation>Farben, Zoom oder Kamera einer Ansicht über den Namen in der Projektdatei setzen.</translation>
    </message>
    <message>
        <source>Start a long job, such as fit, once the file is open.</source>
        <translation>Einen langen Job wie fit starten, sobald die Datei geöffnet ist.</translation>
    </message>
    <message>
        <source>Run the job, save a picture of the window, and exit.</source>
        <translation>Den Job ausführen, ein Bild des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>Run the job, save a view as PNG, SVG, PDF, FITS or CSV, and exit.</source>
        <translation>Den Job ausführen, eine Ansicht als PNG, SVG, PDF, FITS oder CSV speichern und beenden.</translation>
    </message>
    <message>
        <source>Start in the presentation mode, on this view.</source>
        <translation>Im Präsentationsmodus mit dieser Ansicht starten.</translation>
    </message>
    <message>
        <source>The language of the window.</source>
        <translation>Die Sprache des Fensters.</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Die Farben des Fensters.</translation>
    </message>
    <message>
        <source>upload forbids CUDA-GL interop, and none forbids OpenGL.</source>
        <translation>upload verbietet CUDA-GL-Interop, und none verbietet OpenGL.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Open the window, on these files or on an example.</source>
        <translation>Das Fenster mit diesen Dateien oder mit einem Beispiel öffnen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not supported; write %2</source>
        <translation>„%1“ wird nicht unterstützt; schreiben Sie %2</translation>
    </message>
    <message>
        <source>--%1 does not go with --%2; leave one out</source>
        <translation>--%1 verträgt sich nicht mit --%2; lassen Sie eines weg</translation>
    </message>
    <message>
        <source>--%1 needs a lesson; name its file, or use --lesson</source>
        <translation>--%1 braucht eine Lektion; geben Sie ihre Datei an oder verwenden Sie --lesson</translation>
    </message>
    <message>
        <source>name a file or a lesson, not both</source>
        <translation>geben Sie eine Datei oder eine Lektion an, nicht beides</translation>
    </message>
    <message>
        <source>%1 See skybeam gui --help.</source>
        <translation>%1 Siehe skybeam gui --help.</translation>
    </message>
    <message>
        <source>name a file or an example, not both</source>
        <translation>geben Sie eine Datei oder ein Beispiel an, nicht beides</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a text in quotes, and not an empty one</source>
        <translation>„%1“ muss ein nicht leerer Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 bytes; shorten it</source>
        <translation>„%1“ ist länger als %2 Bytes; kürzen Sie den Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false, without quotes</source>
        <translation>&apos;%1&apos; muss true oder false sein, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number without quotes, like 1.25</source>
        <translation>&apos;%1&apos; muss eine Zahl ohne Anführungszeichen sein, etwa 1.25</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from %2 to %3</source>
        <translation>&apos;%1&apos; muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of %2 to %3 entries; write it in square brackets</source>
        <translation>„%1“ muss eine Liste mit %2 bis %3 Einträgen sein; schreiben Sie sie in eckige Klammern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table; write it like { key = value }</source>
        <translation>„%1“ muss eine Tabelle sein; schreiben Sie sie wie { key = value }</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice; remove one</source>
        <translation>„%1“ ist zweimal angegeben; entfernen Sie eine Angabe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be two numbers, the lower first; write it like [0.9, 1.1]</source>
        <translation>„%1“ muss aus zwei Zahlen bestehen, die kleinere zuerst; schreiben Sie sie wie [0.9, 1.1]</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos; here</source>
        <translation>hier gibt es keinen Schlüssel „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from what starts here; add it</source>
        <translation>im hier beginnenden Abschnitt fehlt „%1“; ergänzen Sie es</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one number, true, false or a text in quotes</source>
        <translation>„%1“ muss eine Zahl, true, false oder ein Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>a step sets at most %1 parameters; put them in a project</source>
        <translation>ein Schritt setzt höchstens %1 Parameter; legen Sie sie in einem Projekt ab</translation>
    </message>
    <message>
        <source>name a project or an example, not both</source>
        <translation>geben Sie ein Projekt oder ein Beispiel an, nicht beides</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no project; open it, and use File &gt; Save Project</source>
        <translation>„%1“ ist kein Projekt; öffnen Sie die Datei und wählen Sie Datei &gt; Projekt speichern</translation>
    </message>
    <message>
        <source>there is no trend &apos;%1&apos;</source>
        <translation>es gibt keinen Trend „%1“</translation>
    </message>
    <message>
        <source>this expects nothing of the figure; add before, after, ratio or trend</source>
        <translation>hier wird von der Kennzahl nichts erwartet; ergänzen Sie before, after, ratio oder trend</translation>
    </message>
    <message>
        <source>a goal needs a lower limit, an upper one, or both in that order; give at_least or at_most</source>
        <translation>ein Ziel braucht eine Untergrenze, eine Obergrenze oder beide in dieser Reihenfolge; geben Sie at_least oder at_most an</translation>
    </message>
    <message>
        <source>the tolerance must not be negative; write it like 0.5 or &quot;10%&quot;</source>
        <translation>die Toleranz darf nicht negativ sein; schreiben Sie etwa 0.5 oder &quot;10%&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is newer than format 1; write format = 2</source>
        <translation>&apos;%1&apos; ist neuer als Format 1; schreiben Sie format = 2</translation>
    </message>
    <message>
        <source>&apos;defaults&apos; takes the place of a project or an example; remove one</source>
        <translation>&apos;defaults&apos; steht anstelle eines Projekts oder Beispiels; entfernen Sie eines</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not go with &apos;%2&apos;; remove one</source>
        <translation>&apos;%1&apos; passt nicht zu &apos;%2&apos;; entfernen Sie eines</translation>
    </message>
    <message>
        <source>&apos;answer&apos; must be the number of the right choice, from 1 to %1</source>
        <translation>„answer“ muss die Nummer der richtigen Antwort sein, von 1 bis %1</translation>
    </message>
    <message>
        <source>a goal is reached with controls, and this step has none; name some</source>
        <translation>ein Ziel wird mit Reglern erreicht, und dieser Schritt hat keine; nennen Sie welche</translation>
    </message>
    <message>
        <source>this question cannot be answered; add choices, a goal, or an answer with a tolerance</source>
        <translation>diese Frage lässt sich nicht beantworten; ergänzen Sie choices, goal oder answer mit tolerance</translation>
    </message>
    <message>
        <source>this is not a valid lesson (%1); mend the line, or check that it is the right file</source>
        <translation>dies ist keine gültige Lektion (%1); korrigieren Sie die Zeile oder prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>this is not a Skybeam lesson; one starts with the line format = 2</source>
        <translation>dies ist keine Skybeam-Lektion; eine solche beginnt mit der Zeile format = 2</translation>
    </message>
    <message>
        <source>the lesson has format %1, and this version reads up to %2; update Skybeam</source>
        <translation>die Lektion hat das Format %1, diese Version liest aber nur bis %2; aktualisieren Sie Skybeam</translation>
    </message>
    <message>
        <source>the lesson has no steps; start each with the line [[step]]</source>
        <translation>die Lektion hat keine Schritte; beginnen Sie jeden mit der Zeile [[step]]</translation>
    </message>
    <message>
        <source>the first step has nothing to show; give it an example or a project</source>
        <translation>der erste Schritt hat nichts zu zeigen; geben Sie ihm ein Beispiel oder ein Projekt</translation>
    </message>
    <message>
        <source>a lesson&apos;s picture is a PNG, JPEG or SVG file; save it as one of those</source>
        <translation>das Bild einer Lektion ist eine PNG-, JPEG- oder SVG-Datei; speichern Sie es in einem dieser Formate</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1; remove it, or look up its name in the manual</source>
        <translation>%1; entfernen Sie die Angabe oder schlagen Sie den Namen im Handbuch nach</translation>
    </message>
    <message>
        <source>%1; choose one of %2</source>
        <translation>%1; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>there is no lesson &apos;%1&apos;</source>
        <translation>es gibt keine Lektion „%1“</translation>
    </message>
    <message>
        <source>there is no job &apos;%1&apos;</source>
        <translation>es gibt keinen Job „%1“</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;</source>
        <translation>es gibt kein Beispiel „%1“</translation>
    </message>
    <message>
        <source>the project %1 is missing; name it as seen from the lesson&apos;s folder</source>
        <translation>das Projekt %1 fehlt; geben Sie es relativ zum Ordner der Lektion an</translation>
    </message>
    <message>
        <source>this step opens a project of another workspace; a lesson stays in %1</source>
        <translation>dieser Schritt öffnet ein Projekt eines anderen Arbeitsbereichs; eine Lektion bleibt in %1</translation>
    </message>
    <message>
        <source>there is no control &apos;%1&apos;</source>
        <translation>es gibt kein Bedienelement „%1“</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;</source>
        <translation>es gibt keinen Arbeitsbereich „%1“</translation>
    </message>
    <message>
        <source>there is no step %1; choose one from 1 to %2</source>
        <translation>es gibt keinen Schritt %1; wählen Sie einen von 1 bis %2</translation>
    </message>
    <message>
        <source>x and y choose a part of a view; remove them from a key figure</source>
        <translation>x und y wählen einen Teil einer Ansicht; entfernen Sie sie bei einer Kennzahl</translation>
    </message>
    <message>
        <source>there is no key figure &apos;%1&apos;</source>
        <translation>es gibt keine Kennzahl „%1“</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;</source>
        <translation>es gibt kein Maß „%1“</translation>
    </message>
    <message>
        <source>%1 starts at %2, not from %3 to %4</source>
        <translation>%1 beginnt bei %2, nicht zwischen %3 und %4</translation>
    </message>
    <message>
        <source>%1 ends at %2, not from %3 to %4</source>
        <translation>%1 endet bei %2, nicht zwischen %3 und %4</translation>
    </message>
    <message>
        <source>%1 changes by the factor %2, not by %3 to %4</source>
        <translation>%1 ändert sich um den Faktor %2, nicht um %3 bis %4</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and should rise</source>
        <translation>%1 geht von %2 auf %3, sollte aber steigen</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and should fall</source>
        <translation>%1 geht von %2 auf %3, sollte aber fallen</translation>
    </message>
    <message>
        <source>%1 starts at %2, which reaches the goal already</source>
        <translation>%1 beginnt bei %2, womit das Ziel schon erreicht ist</translation>
    </message>
    <message>
        <source>there is no view &apos;%1&apos;</source>
        <translation>es gibt keine Ansicht „%1“</translation>
    </message>
    <message>
        <source>there is no display for the window; use ssh -X, or the commands that skybeam --help lists</source>
        <translation>es gibt kein Display für das Fenster; verwenden Sie ssh -X oder die Befehle, die skybeam --help auflistet</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 workspace has no long job &apos;%2&apos;; it has [%3]</source>
        <translation>der Arbeitsbereich %1 hat keinen langen Job „%2“; er hat [%3]</translation>
    </message>
    <message>
        <source>there is no view &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keine Ansicht „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>a screenshot is a PNG file; end its name with .png</source>
        <translation>ein Bildschirmfoto ist eine PNG-Datei; lassen Sie den Namen auf .png enden</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>Das Handbuch ist nicht installiert: %1 fehlt.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF-Animation (*.gif)</translation>
    </message>
    <message>
        <source>MP4 movie (*.mp4)</source>
        <translation>MP4-Film (*.mp4)</translation>
    </message>
    <message>
        <source>WebM movie (*.webm)</source>
        <translation>WebM-Film (*.webm)</translation>
    </message>
    <message>
        <source>a movie&apos;s name ends in .mp4, .webm or .gif</source>
        <translation>der Name eines Films endet auf .mp4, .webm oder .gif</translation>
    </message>
    <message>
        <source>the view showed nothing to make a movie of; choose another</source>
        <translation>die Ansicht zeigte nichts, was einen Film ergäbe; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>only a 3D view can be turned; for &apos;%1&apos; name a parameter with --scan, or a job with --run</source>
        <translation>nur eine 3D-Ansicht lässt sich drehen; geben Sie für „%1“ mit --scan einen Parameter oder mit --run einen Job an</translation>
    </message>
    <message>
        <source>this parameter has no effect now; first change &apos;%1&apos;</source>
        <translation>dieser Parameter hat zurzeit keine Wirkung; ändern Sie zuerst „%1“</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The pictures in the movie.</source>
        <translation>Die Zahl der Bilder im Film.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>How fast the movie plays.</source>
        <translation>Wie schnell der Film läuft.</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt keinen Parameter „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos; in the form; a saved project lists the names</source>
        <translation>im Formular gibt es keinen Parameter „%1“; ein gespeichertes Projekt nennt die Namen</translation>
    </message>
    <message>
        <source>only a number can be scanned; choose another parameter</source>
        <translation>nur eine Zahl lässt sich scannen; wählen Sie einen anderen Parameter</translation>
    </message>
    <message>
        <source>steps in equal ratios cannot pass zero; give two ends of one sign</source>
        <translation>geometrische Schritte können nicht durch null gehen; geben Sie zwei Grenzen mit gleichem Vorzeichen an</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;; skybeam --help lists them</source>
        <translation>es gibt keinen Arbeitsbereich „%1“; skybeam --help listet alle auf</translation>
    </message>
    <message>
        <source>a project names its own files; open it alone</source>
        <translation>ein Projekt nennt seine Dateien selbst; öffnen Sie es allein</translation>
    </message>
    <message>
        <source>this is nothing that Skybeam opens; choose a project or one of these: %1</source>
        <translation>dies kann Skybeam nicht öffnen; wählen Sie ein Projekt oder eines hiervon: %1</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>there is no study to save; choose Job &gt; Benchmarks &gt; Compare the Gridders</source>
        <translation>es gibt keine Studie zum Speichern; wählen Sie Job &gt; Benchmarks &gt; Gridder vergleichen</translation>
    </message>
    <message>
        <source>the trials are a table; end the name in .csv</source>
        <translation>die Versuche sind eine Tabelle; lassen Sie den Namen auf .csv enden</translation>
    </message>
    <message>
        <source>some baselines are a thousand times shorter than the longest and would swamp the image, so it starts small and with uniform weighting</source>
        <translation>einige Basislinien sind tausendmal kürzer als die längste und würden das Bild überstrahlen, daher beginnt es klein und mit uniformer Gewichtung</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Visibilities, arrays and skies (*.uvfits *.uvf *.UVP *.uvh5 *.fits *.vis table.dat *.txt *.csv *.cfg *.config *.array *.jpg *.jpeg *.png *.tif *.tiff)</source>
        <translation>Visibilitäten, Arrays und Himmel (*.uvfits *.uvf *.UVP *.uvh5 *.fits *.vis table.dat *.txt *.csv *.cfg *.config *.array *.jpg *.jpeg *.png *.tif *.tiff)</translation>
    </message>
    <message>
        <source>A radio galaxy</source>
        <translation>Eine Radiogalaxie</translation>
    </message>
    <message>
        <source>A wide field</source>
        <translation>Ein weites Feld</translation>
    </message>
    <message>
        <source>this image has not been made; let the job finish, or press CLEAN</source>
        <translation>dieses Bild wurde noch nicht berechnet; warten Sie das Ende des Jobs ab oder drücken Sie „CLEAN“</translation>
    </message>
    <message>
        <source>only a simulated observation can be saved</source>
        <translation>nur eine simulierte Beobachtung lässt sich speichern</translation>
    </message>
    <message>
        <source>this is a second file of its kind; open one at a time</source>
        <translation>dies ist eine zweite Datei derselben Art; öffnen Sie jeweils nur eine</translation>
    </message>
    <message>
        <source>this catalogue is a small patch of the sky, so the camera now stands still on it, with a field of view, an aperture and an exposure time to suit</source>
        <translation>dieser Katalog umfasst nur ein kleines Himmelsfeld, daher ruht die Kamera nun darauf, mit passendem Sichtfeld, passender Öffnung und Belichtungszeit</translation>
    </message>
    <message>
        <source>the photograph does not solve, so the names and the grid are not its own: %1</source>
        <translation>das Foto lässt sich nicht lösen, daher gehören die Namen und das Gitter nicht zu ihm: %1</translation>
    </message>
    <message>
        <source>no lens matches this photograph&apos;s coordinates; the closest puts stars up to %1 pixels from their places</source>
        <translation>kein Objektiv passt zu den Koordinaten dieses Fotos; das beste setzt Sterne bis zu %1 Pixel neben ihre Orte</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Star catalogues, attitudes, orbits, calibrations and photographs (*.csv *.tsv *.ecsv *.dat *.txt *.bin *.gz *.fits *.vot *.xml *.aem *.a *.bc *.tsc *.tle *.oem *.yml *.yaml *.json *.png *.tif *.tiff *.jpg *.jpeg)</source>
        <translation>Sternkataloge, Lagen, Bahnen, Kalibrierungen und Fotos (*.csv *.tsv *.ecsv *.dat *.txt *.bin *.gz *.fits *.vot *.xml *.aem *.a *.bc *.tsc *.tle *.oem *.yml *.yaml *.json *.png *.tif *.tiff *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Orion</source>
        <translation>Orion</translation>
    </message>
    <message>
        <source>A tracker slews past the Southern Cross</source>
        <translation>Ein Sternsensor schwenkt über das Kreuz des Südens</translation>
    </message>
    <message>
        <source>A CubeSat camera in stray light</source>
        <translation>Eine CubeSat-Kamera im Streulicht</translation>
    </message>
    <message>
        <source>The Pleiades at the diffraction limit</source>
        <translation>Die Plejaden an der Beugungsgrenze</translation>
    </message>
    <message>
        <source>the photograph has %1 x %2 pixels; give the camera that size to blink against it</source>
        <translation>das Foto hat %1 × %2 Pixel; geben Sie der Kamera für den Blinkvergleich dieselbe Größe</translation>
    </message>
    <message>
        <source>Photograph, scaled</source>
        <translation>Foto, skaliert</translation>
    </message>
    <message>
        <source>no star of the catalogue is in view</source>
        <translation>kein Stern des Katalogs liegt im Sichtfeld</translation>
    </message>
    <message>
        <source>the brightest star in view, of magnitude %1, is lost in the noise; lengthen the exposure or widen the aperture</source>
        <translation>der hellste Stern im Sichtfeld, mit der Magnitude %1, geht im Rauschen unter; belichten Sie länger oder vergrößern Sie die Öffnung</translation>
    </message>
    <message>
        <source>there is no frame yet</source>
        <translation>es gibt noch kein Bild</translation>
    </message>
    <message>
        <source>the frame is still a preview; save it when it is done</source>
        <translation>das Bild ist noch eine Vorschau; speichern Sie es, wenn es fertig ist</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Evenly spaced, with both ends.</source>
        <translation>In gleichen Abständen, mit beiden Grenzen.</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF report (*.pdf)</source>
        <translation>PDF-Bericht (*.pdf)</translation>
    </message>
    <message>
        <source>HTML report (*.html)</source>
        <translation>HTML-Bericht (*.html)</translation>
    </message>
    <message>
        <source>Compose a Figure…</source>
        <translation>Abbildung zusammenstellen…</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Run the job, save views as one lettered figure, and exit.</source>
        <translation>Den Auftrag ausführen, Ansichten als eine Abbildung mit Buchstaben speichern und beenden.</translation>
    </message>
    <message>
        <source>The panels in each row of that figure.</source>
        <translation>Die Teilbilder in jeder Zeile dieser Abbildung.</translation>
    </message>
    <message>
        <source>Run the job, save its report as PDF or HTML, and exit.</source>
        <translation>Den Auftrag ausführen, seinen Bericht als PDF oder HTML speichern und beenden.</translation>
    </message>
    <message>
        <source>The report&apos;s title.</source>
        <translation>Der Titel des Berichts.</translation>
    </message>
    <message>
        <source>A remark under the report&apos;s title.</source>
        <translation>Eine Bemerkung unter dem Titel des Berichts.</translation>
    </message>
    <message>
        <source>this option needs %1 too</source>
        <translation>diese Option braucht auch %1</translation>
    </message>
    <message>
        <source>Pin the first result, and compare the one after --then or --run with it.</source>
        <translation>Das erste Ergebnis anheften und das nach --then oder --run damit vergleichen.</translation>
    </message>
    <message>
        <source>Change a parameter once the first result is pinned.</source>
        <translation>Einen Parameter ändern, sobald das erste Ergebnis angeheftet ist.</translation>
    </message>
    <message>
        <source>Save a view&apos;s movie as MP4, WebM or GIF, and exit.</source>
        <translation>Den Film einer Ansicht als MP4, WebM oder GIF speichern und beenden.</translation>
    </message>
    <message>
        <source>What the movie shows. By default --scan, else --run, else one turn.</source>
        <translation>Was der Film zeigt. Standard ist --scan, sonst --run, sonst eine Umdrehung.</translation>
    </message>
    <message>
        <source>The parameter that a movie steps through.</source>
        <translation>Der Parameter, den ein Film durchläuft.</translation>
    </message>
    <message>
        <source>the view &apos;%1&apos; has no picture or curve to pin; choose another</source>
        <translation>die Ansicht „%1“ hat kein Bild und keine Kurve zum Anheften; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>the report has no number &apos;%1&apos;; look at the whole report</source>
        <translation>der Bericht enthält keine Zahl „%1“; sehen Sie sich den ganzen Bericht an</translation>
    </message>
    <message>
        <source>there cannot be %1 threads; give 0 for all, or more</source>
        <translation>%1 Threads sind nicht möglich; geben Sie 0 für alle oder eine größere Zahl an</translation>
    </message>
    <message>
        <source>this is of the same kind as &apos;%1&apos;; choose one par, one mod and one obs file</source>
        <translation>diese Datei ist von derselben Art wie „%1“; wählen Sie je eine par-, mod- und obs-Datei</translation>
    </message>
    <message>
        <source>a Julian date</source>
        <translation>ein Julianisches Datum</translation>
    </message>
    <message>
        <source>a magnitude</source>
        <translation>eine Magnitude</translation>
    </message>
    <message>
        <source>a magnitude&apos;s error</source>
        <translation>der Fehler einer Magnitude</translation>
    </message>
    <message>
        <source>the magnitude is %1; each row must hold a date, a magnitude and its error</source>
        <translation>die Magnitude ist %1; jede Zeile muss ein Datum, eine Magnitude und deren Fehler enthalten</translation>
    </message>
    <message>
        <source>the obs file asks for exactly %1 rows of date, magnitude and error; make the two agree</source>
        <translation>die obs-Datei verlangt genau %1 Zeilen mit Datum, Magnitude und Fehler; gleichen Sie beide Dateien an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither in &apos;%2&apos; nor beside this file; name the folder that holds it as the data folder (--data-folder)</source>
        <translation>„%1“ liegt weder in „%2“ noch neben dieser Datei; geben Sie den richtigen Ordner als Datenordner an (--data-folder)</translation>
    </message>
    <message>
        <source>the set of all frames</source>
        <translation>die Gesamtheit der Bilder</translation>
    </message>
    <message>
        <source>the set of all lightcurves</source>
        <translation>die Gesamtheit der Lichtkurven</translation>
    </message>
    <message>
        <source>the file holds %1 values, but the obs file asks for %2 rows of %3; it is cut short, or the sizes are wrong</source>
        <translation>die Datei enthält %1 Werte, die obs-Datei verlangt aber %2 Zeilen zu je %3; sie ist abgeschnitten, oder die Größen stimmen nicht</translation>
    </message>
    <message>
        <source>a pixel</source>
        <translation>ein Pixel</translation>
    </message>
    <message>
        <source>the RDF header never ends; it needs a line that starts with a full stop</source>
        <translation>der RDF-Header endet nie; er braucht eine Zeile, die mit einem Punkt beginnt</translation>
    </message>
    <message>
        <source>the image has %1 rows of %2, but the obs file asks for %3 rows of %4; make them agree</source>
        <translation>das Bild hat %1 Zeilen zu je %2 Werten, die obs-Datei verlangt aber %3 Zeilen zu je %4; gleichen Sie beide an</translation>
    </message>
    <message>
        <source>the file holds %1 values, which cannot be a frame; choose another</source>
        <translation>die Datei enthält %1 Werte, was kein Bild sein kann; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>the value in row %1, column %2 is not a finite number; mend it, or check &apos;endian&apos; in the par file</source>
        <translation>der Wert in Zeile %1, Spalte %2 ist keine endliche Zahl; korrigieren Sie ihn oder prüfen Sie „endian“ in der par-Datei</translation>
    </message>
    <message>
        <source>nothing gives the size of this image, and its %1 values make no square; save it as FITS, or as text with a line for each row</source>
        <translation>die Größe dieses Bildes ist nirgends angegeben, und seine %1 Werte ergeben kein Quadrat; speichern Sie es als FITS oder als Text mit einer Zeile je Bildzeile</translation>
    </message>
    <message>
        <source>this is no point-spread function, whose light falls to 0 around one peak; subtract the background from the star&apos;s picture</source>
        <translation>dies ist keine Punktspreizfunktion, deren Licht um ein Maximum herum auf 0 fällt; ziehen Sie den Hintergrund vom Bild des Sterns ab</translation>
    </message>
    <message>
        <source>a mask needs weights of 0 or more, and at least one above 0; mend it</source>
        <translation>eine Maske braucht Gewichte ab 0 und mindestens eines über 0; korrigieren Sie sie</translation>
    </message>
    <message>
        <source>a vertex number</source>
        <translation>eine Vertexnummer</translation>
    </message>
    <message>
        <source>there is no vertex %1; count the %2 above from 1</source>
        <translation>es gibt keinen Vertex %1; zählen Sie die %2 obigen ab 1</translation>
    </message>
    <message>
        <source>the mesh ends here; it is cut short, or a count is too large</source>
        <translation>das Netz endet hier; es ist abgeschnitten, oder eine Anzahl ist zu groß</translation>
    </message>
    <message>
        <source>this line needs three numbers; it is cut short</source>
        <translation>diese Zeile braucht drei Zahlen; sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>the number of vertices</source>
        <translation>die Anzahl der Vertices</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>eine Koordinate</translation>
    </message>
    <message>
        <source>the number of facets</source>
        <translation>die Anzahl der Facetten</translation>
    </message>
    <message>
        <source>this is not a mesh; one has lines like &apos;v 1.0 2.0 3.0&apos; and then &apos;f 1 2 3&apos;</source>
        <translation>dies ist kein Netz; ein solches hat Zeilen wie „v 1.0 2.0 3.0“ und dann „f 1 2 3“</translation>
    </message>
    <message>
        <source>the ending does not name a mesh format; use .obj, .stl or .ply</source>
        <translation>die Endung bezeichnet kein Netzformat; verwenden Sie .obj, .stl oder .ply</translation>
    </message>
    <message>
        <source>a scale factor</source>
        <translation>ein Skalenfaktor</translation>
    </message>
    <message>
        <source>the first scale factor</source>
        <translation>der erste Skalenfaktor</translation>
    </message>
    <message>
        <source>vertex %1 is marked &apos;=&apos;, but no untied vertex is its mirror image in z; mark it c or f</source>
        <translation>Vertex %1 ist mit „=“ markiert, aber kein ungekoppelter Vertex ist sein Spiegelbild in z; markieren Sie ihn mit c oder f</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>Vertex %1</translation>
    </message>
    <message>
        <source>a vertex number of facet %1</source>
        <translation>eine Vertexnummer der Facette %1</translation>
    </message>
    <message>
        <source>a component&apos;s offset</source>
        <translation>der Versatz einer Komponente</translation>
    </message>
    <message>
        <source>a component&apos;s rotation</source>
        <translation>die Drehung einer Komponente</translation>
    </message>
    <message>
        <source>the component&apos;s type</source>
        <translation>der Typ der Komponente</translation>
    </message>
    <message>
        <source>the harmonic degree</source>
        <translation>der Grad der Harmonischen</translation>
    </message>
    <message>
        <source>a harmonic coefficient</source>
        <translation>ein harmonischer Koeffizient</translation>
    </message>
    <message>
        <source>the number of theta steps</source>
        <translation>die Anzahl der Theta-Schritte</translation>
    </message>
    <message>
        <source>the scattering law</source>
        <translation>das Streugesetz</translation>
    </message>
    <message>
        <source>the scattering law&apos;s number of components</source>
        <translation>die Komponentenzahl des Streugesetzes</translation>
    </message>
    <message>
        <source>a facet&apos;s scattering value</source>
        <translation>der Streuwert einer Facette</translation>
    </message>
    <message>
        <source>the scattering law&apos;s number of facets</source>
        <translation>die Facettenzahl des Streugesetzes</translation>
    </message>
    <message>
        <source>the length of the table</source>
        <translation>die Länge der Tabelle</translation>
    </message>
    <message>
        <source>%1 of the %2 law</source>
        <translation>%1 des Gesetzes %2</translation>
    </message>
    <message>
        <source>the cutoff angle</source>
        <translation>der Grenzwinkel</translation>
    </message>
    <message>
        <source>only the spin about the third axis can change steadily; set spin dot 0 and 1 to c 0</source>
        <translation>nur die Rotation um die dritte Achse kann sich stetig ändern; setzen Sie spin dot 0 und 1 auf c 0</translation>
    </message>
    <message>
        <source>a tumbling body can have no spin acceleration or libration; set them to c 0</source>
        <translation>ein taumelnder Körper kann weder Rotationsbeschleunigung noch Libration haben; setzen Sie beide auf c 0</translation>
    </message>
    <message>
        <source>a tumbling body needs three moments of inertia above 0; give them</source>
        <translation>ein taumelnder Körper braucht drei Trägheitsmomente über 0; geben Sie sie an</translation>
    </message>
    <message>
        <source>the spin state&apos;s t0</source>
        <translation>t0 des Rotationszustands</translation>
    </message>
    <message>
        <source>an Euler angle</source>
        <translation>ein Euler-Winkel</translation>
    </message>
    <message>
        <source>a spin component</source>
        <translation>eine Rotationskomponente</translation>
    </message>
    <message>
        <source>a moment of inertia</source>
        <translation>ein Trägheitsmoment</translation>
    </message>
    <message>
        <source>a spin acceleration</source>
        <translation>eine Rotationsbeschleunigung</translation>
    </message>
    <message>
        <source>a libration value</source>
        <translation>ein Librationswert</translation>
    </message>
    <message>
        <source>the number of spin impulses</source>
        <translation>die Anzahl der Drehstöße</translation>
    </message>
    <message>
        <source>a spin impulse</source>
        <translation>ein Drehstoß</translation>
    </message>
    <message>
        <source>this spin impulse is not later than the one before; sort them by time</source>
        <translation>dieser Drehstoß liegt nicht nach dem vorigen; sortieren Sie die Drehstöße nach der Zeit</translation>
    </message>
    <message>
        <source>the mod file&apos;s number of components</source>
        <translation>die Komponentenzahl der mod-Datei</translation>
    </message>
    <message>
        <source>the number of radar scattering laws</source>
        <translation>die Anzahl der Radar-Streugesetze</translation>
    </message>
    <message>
        <source>the number of optical scattering laws</source>
        <translation>die Anzahl der optischen Streugesetze</translation>
    </message>
    <message>
        <source>the number of ephemeris points</source>
        <translation>die Anzahl der Ephemeridenpunkte</translation>
    </message>
    <message>
        <source>an ephemeris point</source>
        <translation>ein Ephemeridenpunkt</translation>
    </message>
    <message>
        <source>a right ascension</source>
        <translation>eine Rektaszension</translation>
    </message>
    <message>
        <source>a declination</source>
        <translation>eine Deklination</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>eine Entfernung</translation>
    </message>
    <message>
        <source>the declination is %1; it must lie between -90 and 90</source>
        <translation>die Deklination ist %1; sie muss zwischen -90 und 90 liegen</translation>
    </message>
    <message>
        <source>this ephemeris point is earlier than the one before; sort them by time</source>
        <translation>dieser Ephemeridenpunkt liegt vor dem vorigen; sortieren Sie die Punkte nach der Zeit</translation>
    </message>
    <message>
        <source>the epoch %1 is repeated with another place, as when times have been rounded; restore the original times</source>
        <translation>die Epoche %1 wiederholt sich mit einem anderen Ort, wie nach dem Runden von Zeiten; stellen Sie die ursprünglichen Zeiten wieder her</translation>
    </message>
    <message>
        <source>all points of this ephemeris have one epoch; give at least two times</source>
        <translation>alle Punkte dieser Ephemeride haben dieselbe Epoche; geben Sie mindestens zwei Zeiten an</translation>
    </message>
    <message>
        <source>the number of views</source>
        <translation>die Anzahl der Ansichten</translation>
    </message>
    <message>
        <source>the interval between views</source>
        <translation>der Zeitabstand der Ansichten</translation>
    </message>
    <message>
        <source>the smearing mode</source>
        <translation>der Verschmierungsmodus</translation>
    </message>
    <message>
        <source>the calibration factor</source>
        <translation>der Kalibrierfaktor</translation>
    </message>
    <message>
        <source>a constant calibration factor must be above 0; change it, or mark it f</source>
        <translation>ein konstanter Kalibrierfaktor muss über 0 liegen; ändern Sie ihn oder markieren Sie ihn mit f</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>die Anzahl der Zeilen</translation>
    </message>
    <message>
        <source>the height of a row</source>
        <translation>die Höhe einer Zeile</translation>
    </message>
    <message>
        <source>the number of samples per baud</source>
        <translation>die Anzahl der Abtastwerte pro Baud</translation>
    </message>
    <message>
        <source>the stride</source>
        <translation>die Schrittweite</translation>
    </message>
    <message>
        <source>the stride must divide the samples per baud, into at most %1 rows; mend them</source>
        <translation>die Schrittweite muss die Abtastwerte pro Baud ohne Rest in höchstens %1 Zeilen teilen; korrigieren Sie die Werte</translation>
    </message>
    <message>
        <source>the code method</source>
        <translation>die Codemethode</translation>
    </message>
    <message>
        <source>a frame&apos;s file name</source>
        <translation>der Dateiname eines Bildes</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>an image&apos;s north angle</source>
        <translation>der Nordwinkel eines Bildes</translation>
    </message>
    <message>
        <source>an image&apos;s offset</source>
        <translation>der Versatz eines Bildes</translation>
    </message>
    <message>
        <source>a frame&apos;s number of looks</source>
        <translation>die Anzahl der Looks eines Bildes</translation>
    </message>
    <message>
        <source>a frame&apos;s weight</source>
        <translation>das Gewicht eines Bildes</translation>
    </message>
    <message>
        <source>a frame&apos;s mask flag</source>
        <translation>das Masken-Flag eines Bildes</translation>
    </message>
    <message>
        <source>the data directory</source>
        <translation>das Datenverzeichnis</translation>
    </message>
    <message>
        <source>the number of frames</source>
        <translation>die Anzahl der Bilder</translation>
    </message>
    <message>
        <source>the transmitter frequency</source>
        <translation>die Sendefrequenz</translation>
    </message>
    <message>
        <source>the number of Doppler bins</source>
        <translation>die Anzahl der Doppler-Bins</translation>
    </message>
    <message>
        <source>the width of a Doppler bin</source>
        <translation>die Breite eines Doppler-Bins</translation>
    </message>
    <message>
        <source>the COM column</source>
        <translation>die COM-Spalte</translation>
    </message>
    <message>
        <source>the DC column</source>
        <translation>die DC-Spalte</translation>
    </message>
    <message>
        <source>the FFT length</source>
        <translation>die FFT-Länge</translation>
    </message>
    <message>
        <source>the delay polynomial&apos;s t0</source>
        <translation>t0 des Laufzeitpolynoms</translation>
    </message>
    <message>
        <source>the order of the delay polynomial</source>
        <translation>die Ordnung des Laufzeitpolynoms</translation>
    </message>
    <message>
        <source>a delay coefficient</source>
        <translation>ein Laufzeitkoeffizient</translation>
    </message>
    <message>
        <source>spectra cannot fit delay coefficient 0; mark it c or =</source>
        <translation>an Spektren lässt sich der Laufzeitkoeffizient 0 nicht fitten; markieren Sie ihn mit c oder =</translation>
    </message>
    <message>
        <source>the Doppler scaling factor</source>
        <translation>der Doppler-Skalenfaktor</translation>
    </message>
    <message>
        <source>the number of calculated points</source>
        <translation>die Anzahl der berechneten Punkte</translation>
    </message>
    <message>
        <source>the date of a calculated point</source>
        <translation>das Datum eines berechneten Punkts</translation>
    </message>
    <message>
        <source>this calculated point is not later than the one before; sort them</source>
        <translation>dieser berechnete Punkt liegt nicht nach dem vorigen; sortieren Sie die Punkte</translation>
    </message>
    <message>
        <source>the first calculated date</source>
        <translation>das erste berechnete Datum</translation>
    </message>
    <message>
        <source>the last calculated date</source>
        <translation>das letzte berechnete Datum</translation>
    </message>
    <message>
        <source>the interval between calculated points</source>
        <translation>der Abstand der berechneten Punkte</translation>
    </message>
    <message>
        <source>start, stop and interval must give from 1 to %1 calculated points; mend them</source>
        <translation>Anfang, Ende und Abstand müssen 1 bis %1 berechnete Punkte ergeben; korrigieren Sie die Werte</translation>
    </message>
    <message>
        <source>the number of samples in the lightcurve</source>
        <translation>die Anzahl der Messpunkte der Lichtkurve</translation>
    </message>
    <message>
        <source>the lightcurve&apos;s file name</source>
        <translation>der Dateiname der Lichtkurve</translation>
    </message>
    <message>
        <source>the lightcurve&apos;s weight</source>
        <translation>das Gewicht der Lichtkurve</translation>
    </message>
    <message>
        <source>the two ephemerides of a heliocurve have different epochs; make them agree</source>
        <translation>die beiden Ephemeriden einer heliocurve haben verschiedene Epochen; gleichen Sie sie an</translation>
    </message>
    <message>
        <source>the observer is at the asteroid on %1; mend the ephemerides</source>
        <translation>der Beobachter befindet sich zur Zeit %1 am Ort des Asteroiden; korrigieren Sie die Ephemeriden</translation>
    </message>
    <message>
        <source>the set&apos;s node number</source>
        <translation>die Knotennummer des Datensatzes</translation>
    </message>
    <message>
        <source>an Euler angle offset</source>
        <translation>ein Euler-Winkel-Versatz</translation>
    </message>
    <message>
        <source>a spin offset</source>
        <translation>ein Rotationsversatz</translation>
    </message>
    <message>
        <source>the set&apos;s type</source>
        <translation>der Typ des Datensatzes</translation>
    </message>
    <message>
        <source>the set&apos;s scattering law</source>
        <translation>das Streugesetz des Datensatzes</translation>
    </message>
    <message>
        <source>the angular pixel size</source>
        <translation>die Winkelgröße eines Pixels</translation>
    </message>
    <message>
        <source>the number of a set</source>
        <translation>die Nummer eines Datensatzes</translation>
    </message>
    <message>
        <source>only optical images have a point-spread function; name a set of them</source>
        <translation>nur optische Bilder haben eine Punktspreizfunktion; nennen Sie einen Datensatz mit solchen</translation>
    </message>
    <message>
        <source>the number of a frame</source>
        <translation>die Nummer eines Bildes</translation>
    </message>
    <message>
        <source>the file of a point-spread function</source>
        <translation>die Datei einer Punktspreizfunktion</translation>
    </message>
    <message>
        <source>an image&apos;s blur</source>
        <translation>die Unschärfe eines Bildes</translation>
    </message>
    <message>
        <source>the file of occultations</source>
        <translation>die Datei der Sternbedeckungen</translation>
    </message>
    <message>
        <source>the obs file&apos;s number of sets</source>
        <translation>die Anzahl der Datensätze der obs-Datei</translation>
    </message>
    <message>
        <source>%1 is %2; it must lie between %3 and %4</source>
        <translation>%1 ist %2; der Wert muss zwischen %3 und %4 liegen</translation>
    </message>
    <message>
        <source>%1 takes at most %2 whole numbers; mend it</source>
        <translation>%1 nimmt höchstens %2 ganze Zahlen; berichtigen Sie das</translation>
    </message>
    <message>
        <source>%1 has %2 values, but there are %3 satellites; give one for each</source>
        <translation>%1 hat %2 Werte, aber es gibt %3 Monde; geben Sie für jeden einen an</translation>
    </message>
    <message>
        <source>an open orbit has no period; give r_pericenter and binary_totmass</source>
        <translation>eine offene Bahn hat keine Periode; geben Sie r_pericenter und binary_totmass an</translation>
    </message>
    <message>
        <source>set %1 holds no echoes; choose another with map_set</source>
        <translation>Datensatz %1 enthält keine Echos; wählen Sie mit map_set einen anderen</translation>
    </message>
    <message>
        <source>SHAPE has no parameter &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>SHAPE hat keinen Parameter „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>SHAPE has no parameter &apos;%1&apos;; remove it, or put it in {braces}</source>
        <translation>SHAPE hat keinen Parameter „%1“; entfernen Sie ihn oder setzen Sie ihn in {geschweifte Klammern}</translation>
    </message>
    <message>
        <source>the number of penalties</source>
        <translation>die Anzahl der Strafterme</translation>
    </message>
    <message>
        <source>a penalty&apos;s name</source>
        <translation>der Name eines Strafterms</translation>
    </message>
    <message>
        <source>the weight of %1</source>
        <translation>das Gewicht von %1</translation>
    </message>
    <message>
        <source>this is not a SHAPE par file, which starts with PARAMETERS; check the order of the files</source>
        <translation>dies ist keine par-Datei von SHAPE, denn die beginnt mit PARAMETERS; prüfen Sie die Reihenfolge der Dateien</translation>
    </message>
    <message>
        <source>the line PENALTIES</source>
        <translation>die Zeile PENALTIES</translation>
    </message>
    <message>
        <source>%1 is given twice; remove one</source>
        <translation>%1 ist zweimal angegeben; entfernen Sie eine Angabe</translation>
    </message>
    <message>
        <source>%1 is missing; add it before PENALTIES</source>
        <translation>%1 fehlt; ergänzen Sie es vor PENALTIES</translation>
    </message>
    <message>
        <source>theta_steps is 1; a grid needs at least 2</source>
        <translation>theta_steps ist 1; ein Raster braucht mindestens 2</translation>
    </message>
    <message>
        <source>this comment never ends; close it with &apos;}&apos;</source>
        <translation>dieser Kommentar endet nie; schließen Sie ihn mit „}“</translation>
    </message>
    <message>
        <source>the file ends before %1; it is cut short, or a count above is too large</source>
        <translation>die Datei endet, wo noch %1 folgen müsste; sie ist abgeschnitten, oder eine Anzahl weiter oben ist zu groß</translation>
    </message>
    <message>
        <source>this line must hold %1; mend it, or check the counts above</source>
        <translation>diese Zeile muss Folgendes enthalten: %1; berichtigen Sie sie oder prüfen Sie die Anzahlen darüber</translation>
    </message>
    <message>
        <source>the vector to the Earth, in km</source>
        <translation>der Vektor zur Erde, in km</translation>
    </message>
    <message>
        <source>the Earth&apos;s velocity, in km/s</source>
        <translation>die Geschwindigkeit der Erde, in km/s</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>the number of chords</source>
        <translation>die Anzahl der Sehnen</translation>
    </message>
    <message>
        <source>a Julian date, its error in seconds, x and y for each end of a chord, and its type</source>
        <translation>ein Julianisches Datum, sein Fehler in Sekunden, x und y für jedes Ende einer Sehne sowie ihr Typ</translation>
    </message>
    <message>
        <source>an occultation needs two positive chords to show a size; add one, or remove the event</source>
        <translation>eine Sternbedeckung braucht zwei positive Sehnen, um eine Größe zu zeigen; ergänzen Sie eine oder entfernen Sie das Ereignis</translation>
    </message>
    <message>
        <source>the number of occultations</source>
        <translation>die Anzahl der Sternbedeckungen</translation>
    </message>
    <message>
        <source>the file goes on after its %1 occultations; mend the counts</source>
        <translation>die Datei geht nach ihren %1 Sternbedeckungen weiter; berichtigen Sie die Anzahlen</translation>
    </message>
    <message>
        <source>the quotes around %1 never close; end it with a quote</source>
        <translation>%1 hat kein schließendes Anführungszeichen; ergänzen Sie es</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write one of %3, or check the counts above</source>
        <translation>%1 ist „%2“; schreiben Sie einen der Werte %3 oder prüfen Sie die Anzahlen weiter oben</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write a finite number like 1.25, or check the counts above</source>
        <translation>%1 ist „%2“; schreiben Sie eine endliche Zahl wie 1.25 oder prüfen Sie die Anzahlen weiter oben</translation>
    </message>
    <message>
        <source>%1 is %2; it must be above 0</source>
        <translation>%1 ist %2; der Wert muss über 0 liegen</translation>
    </message>
    <message>
        <source>%1 is %2; it must be 0 or more</source>
        <translation>%1 ist %2; der Wert muss mindestens 0 sein</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write a whole number, or check the counts above</source>
        <translation>%1 ist „%2“; schreiben Sie eine ganze Zahl oder prüfen Sie die Anzahlen weiter oben</translation>
    </message>
    <message>
        <source>%1 is %2, but the file is too short for so many; it is cut short, or the count is wrong</source>
        <translation>%1 ist %2, doch für so viele ist die Datei zu kurz; sie ist abgeschnitten, oder die Anzahl stimmt nicht</translation>
    </message>
    <message>
        <source>%1 starts with &apos;%2&apos;; write f, c or = and then the value, or check the counts above</source>
        <translation>%1 beginnt mit „%2“; schreiben Sie f, c oder = und dann den Wert, oder prüfen Sie die Anzahlen weiter oben</translation>
    </message>
    <message>
        <source>%1 cannot be tied with &apos;=&apos;; mark it c or f</source>
        <translation>%1 lässt sich nicht mit „=“ koppeln; markieren Sie den Wert mit c oder f</translation>
    </message>
    <message>
        <source>the year of %1</source>
        <translation>%1 (Jahr)</translation>
    </message>
    <message>
        <source>the month of %1</source>
        <translation>%1 (Monat)</translation>
    </message>
    <message>
        <source>the day of %1</source>
        <translation>%1 (Tag)</translation>
    </message>
    <message>
        <source>the hour of %1</source>
        <translation>%1 (Stunde)</translation>
    </message>
    <message>
        <source>the minute of %1</source>
        <translation>%1 (Minute)</translation>
    </message>
    <message>
        <source>the second of %1</source>
        <translation>%1 (Sekunde)</translation>
    </message>
    <message>
        <source>%1 is %2, a day that does not exist; mend it</source>
        <translation>%1 fällt auf %2, einen Tag, den es nicht gibt; korrigieren Sie das Datum</translation>
    </message>
    <message>
        <source>no parameter is free; mark some with f in the mod or obs file</source>
        <translation>kein Parameter ist frei; markieren Sie einige in der mod- oder obs-Datei mit f</translation>
    </message>
    <message>
        <source>the starting model has no finite objective; check its size and its scattering laws</source>
        <translation>das Startmodell hat keine endliche Zielfunktion; prüfen Sie seine Größe und seine Streugesetze</translation>
    </message>
    <message>
        <source>first_fitpar and term_maxiter govern only the sequential method; the automatic one moves every free parameter until it converges</source>
        <translation>first_fitpar und term_maxiter gelten nur für die sequenzielle Methode; die automatische variiert alle freien Parameter bis zur Konvergenz</translation>
    </message>
    <message>
        <source>a fit of so many free parameters</source>
        <translation>ein Fit mit so vielen freien Parametern</translation>
    </message>
    <message>
        <source>Component %1, offset %2</source>
        <translation>Komponente %1, Versatz %2</translation>
    </message>
    <message>
        <source>Component %1, rotation %2</source>
        <translation>Komponente %1, Drehung %2</translation>
    </message>
    <message>
        <source>Component %1, scale %2</source>
        <translation>Komponente %1, Skala %2</translation>
    </message>
    <message>
        <source>Component %1, vertex %2</source>
        <translation>Komponente %1, Vertex %2</translation>
    </message>
    <message>
        <source>Component %1, coefficient %2</source>
        <translation>Komponente %1, Koeffizient %2</translation>
    </message>
    <message>
        <source>Component %1, %2</source>
        <translation>Komponente %1, %2</translation>
    </message>
    <message>
        <source>Optical law %1, %2</source>
        <translation>Optisches Gesetz %1, %2</translation>
    </message>
    <message>
        <source>Radar law %1, %2</source>
        <translation>Radargesetz %1, %2</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Winkel %1</translation>
    </message>
    <message>
        <source>Spin %1</source>
        <translation>Rotation %1</translation>
    </message>
    <message>
        <source>Moment of inertia %1</source>
        <translation>Trägheitsmoment %1</translation>
    </message>
    <message>
        <source>Spin acceleration %1</source>
        <translation>Rotationsbeschleunigung %1</translation>
    </message>
    <message>
        <source>Impulse %1, spin %2</source>
        <translation>Drehstoß %1, Rotation %2</translation>
    </message>
    <message>
        <source>Libration amplitude</source>
        <translation>Librationsamplitude</translation>
    </message>
    <message>
        <source>Libration frequency</source>
        <translation>Librationsfrequenz</translation>
    </message>
    <message>
        <source>Libration phase</source>
        <translation>Librationsphase</translation>
    </message>
    <message>
        <source>Set %1, angle offset %2</source>
        <translation>Datensatz %1, Winkelversatz %2</translation>
    </message>
    <message>
        <source>Set %1, spin offset %2</source>
        <translation>Datensatz %1, Rotationsversatz %2</translation>
    </message>
    <message>
        <source>Set %1, image %2, offset %3</source>
        <translation>Datensatz %1, Bild %2, Versatz %3</translation>
    </message>
    <message>
        <source>Set %1, image %2, blur</source>
        <translation>Datensatz %1, Bild %2, Unschärfe</translation>
    </message>
    <message>
        <source>Set %1, delay coefficient %2</source>
        <translation>Datensatz %1, Laufzeitkoeffizient %2</translation>
    </message>
    <message>
        <source>Set %1, Doppler scale</source>
        <translation>Datensatz %1, Doppler-Skala</translation>
    </message>
    <message>
        <source>the periods to scan run from %1 to %2 hours; give two, the shorter first, or set both to 0</source>
        <translation>die abzusuchenden Perioden reichen von %1 bis %2 Stunden; geben Sie zwei an, die kürzere zuerst, oder setzen Sie beide auf 0</translation>
    </message>
    <message>
        <source>a tumbling body has no one period to scan; set both ends of the range to 0</source>
        <translation>ein taumelnder Körper hat keine einzelne Periode, die sich suchen ließe; setzen Sie beide Grenzen des Bereichs auf 0</translation>
    </message>
    <message>
        <source>data that span %1 days tell %2 periods apart in this range, which is too many; narrow it</source>
        <translation>Daten über %1 Tage unterscheiden in diesem Bereich %2 Perioden, das sind zu viele; engen Sie ihn ein</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>Anteil der Varianz</translation>
    </message>
    <message>
        <source>λ, °</source>
        <translation>λ, °</translation>
    </message>
    <message>
        <source>β, °</source>
        <translation>β, °</translation>
    </message>
    <message>
        <source>Error, °</source>
        <translation>Fehler, °</translation>
    </message>
    <message>
        <source>Period, h</source>
        <translation>Periode, h</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Ecliptic longitude</source>
        <translation>Ekliptikale Länge</translation>
    </message>
    <message>
        <source>Ecliptic latitude</source>
        <translation>Ekliptikale Breite</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>the data leave the period or the pole open: %1 solutions fit alike, from %2 directions of view; lightcurves of further apparitions would settle them</source>
        <translation>die Daten lassen Periode oder Pol offen: %1 Lösungen passen gleich gut, bei %2 Blickrichtungen; Lichtkurven weiterer Oppositionen würden entscheiden</translation>
    </message>
    <message>
        <source>the shape&apos;s shortest axis lies %1° from its spin axis, so its height is not to be trusted; views from higher latitudes would settle it</source>
        <translation>die kürzeste Achse der Form liegt %1° neben der Drehachse, daher ist ihre Höhe unsicher; Ansichten aus höheren Breiten würden sie festlegen</translation>
    </message>
    <message>
        <source>Finds the sidereal period, the pole and a convex shape from dense or sparse lightcurves.</source>
        <translation>Findet die siderische Periode, den Pol und eine konvexe Form aus dichten oder spärlichen Lichtkurven.</translation>
    </message>
    <message>
        <source>A folder for each solution&apos;s shape and spin, and for SHAPE&apos;s files of the best.</source>
        <translation>Ein Ordner für Form und Rotation jeder Lösung und für die SHAPE-Dateien der besten.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inversion</translation>
    </message>
    <message>
        <source>Convex shape</source>
        <translation>Konvexe Form</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Poles of the refits</source>
        <translation>Pole der Neuanpassungen</translation>
    </message>
    <message>
        <source>Periodogram</source>
        <translation>Periodogramm</translation>
    </message>
    <message>
        <source>Occultations</source>
        <translation>Sternbedeckungen</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>FITS images, cubes and regions (*.fits *.fit *.fts *.fz *.gz *.reg)</source>
        <translation>FITS-Bilder, Kuben und Regionen (*.fits *.fit *.fts *.fz *.gz *.reg)</translation>
    </message>
    <message>
        <source>A spiral galaxy in the 21 cm line</source>
        <translation>Eine Spiralgalaxie in der 21-cm-Linie</translation>
    </message>
    <message>
        <source>Their residuals</source>
        <translation>Ihre Residuen</translation>
    </message>
    <message>
        <source>Save Convex Models…</source>
        <translation>Konvexe Modelle speichern…</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielfunktion</translation>
    </message>
    <message>
        <source>this fit was cut off before, and goes on from its checkpoint at the objective %1</source>
        <translation>dieser Fit wurde früher abgebrochen und läuft ab seinem Sicherungspunkt mit der Zielfunktion %1 weiter</translation>
    </message>
    <message>
        <source>the sequential fit needs %1_step, and %1_tol or %1_abstol; add them, or use the automatic method</source>
        <translation>der sequenzielle Fit braucht %1_step sowie %1_tol oder %1_abstol; ergänzen Sie sie oder verwenden Sie die automatische Methode</translation>
    </message>
    <message>
        <source>the sequential fit needs term_prec; add it, or use the automatic method</source>
        <translation>der sequenzielle Fit braucht term_prec; ergänzen Sie es oder verwenden Sie die automatische Methode</translation>
    </message>
    <message>
        <source>first_fitpar is %1, but only %2 parameters are free; lower it</source>
        <translation>first_fitpar ist %1, aber nur %2 Parameter sind frei; verringern Sie den Wert</translation>
    </message>
    <message>
        <source>uncertainties need from 1 to %1 free parameters, and there are %2; free or fix some</source>
        <translation>für Unsicherheiten müssen 1 bis %1 Parameter frei sein, es sind aber %2; geben Sie einige frei oder halten Sie einige fest</translation>
    </message>
    <message>
        <source>the mesh is open at the edge from vertex %1 to %2 of facet %3 (counted from 0); every edge needs two facets</source>
        <translation>das Netz ist an der Kante von Vertex %1 zu %2 der Facette %3 offen (ab 0 gezählt); jede Kante braucht zwei Facetten</translation>
    </message>
    <message>
        <source>facets %1 and %2 (counted from 0) face opposite ways; list the vertices of each counter-clockwise from outside</source>
        <translation>die Facetten %1 und %2 (ab 0 gezählt) sind entgegengesetzt orientiert; listen Sie ihre Vertices von außen gesehen gegen den Uhrzeigersinn auf</translation>
    </message>
    <message>
        <source>the mesh is inside out; list the vertices of each facet counter-clockwise from outside</source>
        <translation>das Netz ist umgestülpt; listen Sie die Vertices jeder Facette von außen gesehen gegen den Uhrzeigersinn auf</translation>
    </message>
    <message>
        <source>the tumbling body turns %1 times between two epochs, which is too many to follow; move t0 nearer to the observations</source>
        <translation>der taumelnde Körper dreht sich zwischen zwei Epochen %1-mal, zu oft, um ihm zu folgen; legen Sie t0 näher an die Beobachtungen</translation>
    </message>
    <message>
        <source>the model has %1 million facets, and the limit is %2 million; use a coarser grid</source>
        <translation>das Modell hat %1 Millionen Facetten, die Grenze liegt bei %2 Millionen; verwenden Sie ein gröberes Raster</translation>
    </message>
    <message>
        <source>a harmonic series of this degree on this grid</source>
        <translation>eine harmonische Reihe dieses Grades auf diesem Raster</translation>
    </message>
    <message>
        <source>a surface of so many facets</source>
        <translation>eine Oberfläche mit so vielen Facetten</translation>
    </message>
    <message>
        <source>%1 of set %2 is marked &apos;=&apos;, but no earlier set gives it a value; mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>%1 in Datensatz %2 ist mit „=“ markiert, aber kein früherer Datensatz liefert einen Wert; markieren Sie den Wert mit „c“ oder „f“</translation>
    </message>
    <message>
        <source>the delay polynomial of set %1 is marked &apos;=&apos;, but the radar set before it has none of the same order and epoch; make them agree, or mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>das Laufzeitpolynom von Datensatz %1 ist mit „=“ markiert, aber der Radardatensatz davor hat keines mit gleicher Ordnung und Epoche; gleichen Sie beide an oder markieren Sie es mit „c“ oder „f“</translation>
    </message>
    <message>
        <source>an offset of a set&apos;s first image is marked &apos;=&apos;; mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>ein Versatz im ersten Bild eines Datensatzes ist mit „=“ markiert; markieren Sie ihn mit „c“ oder „f“</translation>
    </message>
    <message>
        <source>an angle offset</source>
        <translation>ein Winkelversatz</translation>
    </message>
    <message>
        <source>the Doppler scale</source>
        <translation>die Doppler-Skala</translation>
    </message>
    <message>
        <source>the epoch %1 lies outside the ephemeris, which runs from %2 to %3; extend it</source>
        <translation>die Epoche %1 liegt außerhalb der Ephemeride, die von %2 bis %3 reicht; erweitern Sie die Ephemeride</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Cosine of incidence</source>
        <translation>Kosinus des Einfallswinkels</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Doppler</source>
        <translation>Doppler</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Along rows</source>
        <translation>Entlang der Zeilen</translation>
    </message>
    <message>
        <source>Along columns</source>
        <translation>Entlang der Spalten</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>view_scatlaw names a kind of scattering law that the model lacks; choose lambertian</source>
        <translation>view_scatlaw nennt eine Art von Streugesetz, die dem Modell fehlt; wählen Sie lambertian</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>a diameter, ratio or scale factor is too small, or an ovoid&apos;s k is not within -1 and 1</source>
        <translation>ein Durchmesser, Verhältnis oder Skalenfaktor ist zu klein, oder das k eines Ovoids liegt nicht zwischen -1 und 1</translation>
    </message>
    <message>
        <source>a value of a scattering law lies outside its limits</source>
        <translation>ein Wert eines Streugesetzes liegt außerhalb seiner Grenzen</translation>
    </message>
    <message>
        <source>a Doppler scale lies outside its limits</source>
        <translation>eine Doppler-Skala liegt außerhalb ihrer Grenzen</translation>
    </message>
    <message>
        <source>the model reaches beyond the sky grid; make the grid wider (pos_width)</source>
        <translation>das Modell ragt über das Himmelsraster hinaus; verbreitern Sie das Raster (pos_width)</translation>
    </message>
    <message>
        <source>the echo is far wider than the frames; check the size and the spin</source>
        <translation>das Echo ist viel breiter als die Bilder; prüfen Sie Größe und Rotation</translation>
    </message>
    <message>
        <source>the model reaches beyond an optical image; check the size, the pixel size and the offsets</source>
        <translation>das Modell ragt über ein optisches Bild hinaus; prüfen Sie Größe, Pixelgröße und Versatz</translation>
    </message>
    <message>
        <source>%1 raises the objective: %2</source>
        <translation>%1 erhöht die Zielfunktion: %2</translation>
    </message>
    <message>
        <source>a shape can be converted to harmonics up to degree %1; raise the degree afterwards</source>
        <translation>eine Form lässt sich in Harmonische bis zum Grad %1 umwandeln; erhöhen Sie den Grad danach</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Of the sphere of equal volume. Changing it scales the whole model.</source>
        <translation>Durchmesser der volumengleichen Kugel. Eine Änderung skaliert das ganze Modell.</translation>
    </message>
    <message>
        <source>Extent along %1</source>
        <translation>Ausdehnung entlang %1</translation>
    </message>
    <message>
        <source>Equivalent ellipsoid along %1</source>
        <translation>Äquivalentes Ellipsoid entlang %1</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Length / width</source>
        <translation>Länge / Breite</translation>
    </message>
    <message>
        <source>Pole right ascension</source>
        <translation>Rektaszension des Pols</translation>
    </message>
    <message>
        <source>Pole declination</source>
        <translation>Deklination des Pols</translation>
    </message>
    <message>
        <source>Obliquity</source>
        <translation>Achsneigung</translation>
    </message>
    <message>
        <source>Set %1, least sub-observer latitude</source>
        <translation>Datensatz %1, kleinste Breite des Beobachters</translation>
    </message>
    <message>
        <source>Set %1, greatest sub-observer latitude</source>
        <translation>Datensatz %1, größte Breite des Beobachters</translation>
    </message>
    <message>
        <source>Set %1, reduced χ² over the signal</source>
        <translation>Datensatz %1, reduziertes χ² über dem Signal</translation>
    </message>
    <message>
        <source>The extent along the body&apos;s x axis over that along y. Changing it keeps the volume.</source>
        <translation>Die Ausdehnung entlang der x-Achse des Körpers, geteilt durch die entlang y. Das Volumen bleibt bei Änderungen erhalten.</translation>
    </message>
    <message>
        <source>Width / height</source>
        <translation>Breite / Höhe</translation>
    </message>
    <message>
        <source>The extent along the body&apos;s y axis over that along z. Changing it keeps the volume.</source>
        <translation>Die Ausdehnung entlang der y-Achse des Körpers, geteilt durch die entlang z. Das Volumen bleibt bei Änderungen erhalten.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>Ellipsoid</translation>
    </message>
    <message>
        <source>Ovoid</source>
        <translation>Ovoid</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Choosing another converts every component, and frees its shape.</source>
        <translation>Eine andere Wahl wandelt jede Komponente um und gibt ihre Form frei.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>The highest degree of the harmonic series.</source>
        <translation>Der höchste Grad der Reihe von Kugelflächenfunktionen.</translation>
    </message>
    <message>
        <source>Changing it samples each component anew, on the nearest even mesh of 10 n² + 2 vertices.</source>
        <translation>Eine Änderung tastet jede Komponente neu ab, auf dem nächstliegenden gleichmäßigen Netz mit 10 n² + 2 Vertices.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Pole longitude</source>
        <translation>Länge des Pols</translation>
    </message>
    <message>
        <source>Rotation phase</source>
        <translation>Rotationsphase</translation>
    </message>
    <message>
        <source>The ecliptic longitude of the body&apos;s z axis at the spin state&apos;s epoch.</source>
        <translation>Die ekliptikale Länge der z-Achse des Körpers zur Epoche des Rotationszustands.</translation>
    </message>
    <message>
        <source>Pole latitude</source>
        <translation>Breite des Pols</translation>
    </message>
    <message>
        <source>Its ecliptic latitude.</source>
        <translation>Die ekliptikale Breite dieser Achse.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The third Euler angle at the spin state&apos;s epoch.</source>
        <translation>Der dritte Euler-Winkel zur Epoche des Rotationszustands.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The sidereal period of one turn about the spin vector.</source>
        <translation>Die siderische Dauer einer Umdrehung um den Rotationsvektor.</translation>
    </message>
    <message>
        <source>Free in the fit</source>
        <translation>Frei im Fit</translation>
    </message>
    <message>
        <source>Axes, harmonic coefficients or vertices.</source>
        <translation>Achsen, harmonische Koeffizienten oder Vertices.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pol</translation>
    </message>
    <message>
        <source>The first two Euler angles.</source>
        <translation>Die ersten beiden Euler-Winkel.</translation>
    </message>
    <message>
        <source>The third Euler angle.</source>
        <translation>Der dritte Euler-Winkel.</translation>
    </message>
    <message>
        <source>The spin vector.</source>
        <translation>Der Rotationsvektor.</translation>
    </message>
    <message>
        <source>Radar albedo</source>
        <translation>Radaralbedo</translation>
    </message>
    <message>
        <source>The reflectivity of each radar scattering law.</source>
        <translation>Die Reflektivität jedes Radar-Streugesetzes.</translation>
    </message>
    <message>
        <source>Optical albedo</source>
        <translation>Optische Albedo</translation>
    </message>
    <message>
        <source>The albedo of each optical scattering law.</source>
        <translation>Die Albedo jedes optischen Streugesetzes.</translation>
    </message>
    <message>
        <source>Delay correction</source>
        <translation>Laufzeitkorrektur</translation>
    </message>
    <message>
        <source>The polynomials that correct the ephemeris&apos;s delay.</source>
        <translation>Die Polynome, die die Laufzeit der Ephemeride korrigieren.</translation>
    </message>
    <message>
        <source>Image offsets</source>
        <translation>Bildversatz</translation>
    </message>
    <message>
        <source>Where the centre of mass lies in each optical image.</source>
        <translation>Wo der Schwerpunkt in jedem optischen Bild liegt.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequenziell</translation>
    </message>
    <message>
        <source>The automatic method moves every free parameter together until it converges. The sequential one is SHAPE&apos;s: only it heeds the par file&apos;s steps, tolerances, first_fitpar, term_* and vary_*.</source>
        <translation>Die automatische Methode variiert alle freien Parameter gemeinsam bis zur Konvergenz. Die sequenzielle ist die von SHAPE: Nur sie beachtet Schrittweiten, Toleranzen, first_fitpar, term_* und vary_* der par-Datei.</translation>
    </message>
    <message>
        <source>Stop at objective</source>
        <translation>Stopp bei Zielwert</translation>
    </message>
    <message>
        <source>The fit ends once the objective is this low. At 0 it runs until it converges.</source>
        <translation>Der Fit endet, sobald die Zielfunktion so niedrig ist. Bei 0 läuft er bis zur Konvergenz.</translation>
    </message>
    <message>
        <source>Pole and period scan</source>
        <translation>Pol- und Periodensuche</translation>
    </message>
    <message>
        <source>Shortest period</source>
        <translation>Kürzeste Periode</translation>
    </message>
    <message>
        <source>The scan, and a reconstruction, search the periods from this one. At 0 they keep the model&apos;s.</source>
        <translation>Die Polsuche und eine Rekonstruktion durchsuchen die Perioden ab dieser. Bei 0 behalten sie die des Modells.</translation>
    </message>
    <message>
        <source>Longest period</source>
        <translation>Längste Periode</translation>
    </message>
    <message>
        <source>The other end of that range.</source>
        <translation>Das andere Ende dieses Bereichs.</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>How many are tried besides the model&apos;s own, spread evenly over the sky.</source>
        <translation>Wie viele außer dem des Modells versucht werden, gleichmäßig über den Himmel verteilt.</translation>
    </message>
    <message>
        <source>Table with errors</source>
        <translation>Tabelle mit Fehlern</translation>
    </message>
    <message>
        <source>The number of refits from which the errors come. At 0 there are no errors.</source>
        <translation>Die Anzahl der Neuanpassungen, aus denen die Fehler stammen. Bei 0 gibt es keine Fehler.</translation>
    </message>
    <message>
        <source>NAIF number</source>
        <translation>NAIF-Nummer</translation>
    </message>
    <message>
        <source>Of the body in the SPICE kernel: 2000000 plus the asteroid&apos;s number.</source>
        <translation>Die des Körpers im SPICE-Kernel: 2000000 plus die Nummer des Asteroiden.</translation>
    </message>
    <message>
        <source>It is taken to be the same throughout the body.</source>
        <translation>Sie gilt als im ganzen Körper gleich.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>The view shows the model from above this longitude on the body.</source>
        <translation>Die Ansicht zeigt das Modell von einem Punkt über diesem Längengrad des Körpers.</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>And from above this latitude.</source>
        <translation>Und über diesem Breitengrad.</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Lambert</source>
        <translation>Lambert</translation>
    </message>
    <message>
        <source>Radar law</source>
        <translation>Radargesetz</translation>
    </message>
    <message>
        <source>Optical law</source>
        <translation>Opt. Gesetz</translation>
    </message>
    <message>
        <source>Lambert&apos;s law, or the model&apos;s first radar or optical law.</source>
        <translation>Das Lambert-Gesetz oder das erste Radar- bzw. optische Gesetz des Modells.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Lights the model from the Sun&apos;s direction, not from the viewer&apos;s.</source>
        <translation>Beleuchtet das Modell aus Richtung der Sonne statt aus der des Betrachters.</translation>
    </message>
    <message>
        <source>Sun&apos;s longitude</source>
        <translation>Länge der Sonne</translation>
    </message>
    <message>
        <source>The longitude on the body at which the Sun is overhead.</source>
        <translation>Der Längengrad des Körpers, über dem die Sonne im Zenit steht.</translation>
    </message>
    <message>
        <source>Sun&apos;s latitude</source>
        <translation>Breite der Sonne</translation>
    </message>
    <message>
        <source>The latitude at which it is overhead.</source>
        <translation>Der Breitengrad, über dem sie im Zenit steht.</translation>
    </message>
    <message>
        <source>Sky grid</source>
        <translation>Himmelsraster</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Along each side of the plane-of-sky grid. Its pixels should be smaller than the radar&apos;s.</source>
        <translation>Entlang jeder Seite des Rasters der Himmelsebene. Seine Pixel sollten kleiner sein als die des Radars.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Of the plane-of-sky grid, which must hold the model from every side.</source>
        <translation>Breite des Rasters der Himmelsebene, das das Modell von jeder Seite fassen muss.</translation>
    </message>
    <message>
        <source>Smooth normals</source>
        <translation>Normalen glätten</translation>
    </message>
    <message>
        <source>Interpolates the normals across each facet.</source>
        <translation>Interpoliert die Normalen über jede Facette.</translation>
    </message>
    <message>
        <source>Penalty weights</source>
        <translation>Gewichte der Strafterme</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Against sharp angles between neighbouring facets.</source>
        <translation>Gegen scharfe Knicke zwischen benachbarten Facetten.</translation>
    </message>
    <message>
        <source>Concavity</source>
        <translation>Konkavität</translation>
    </message>
    <message>
        <source>Against concave edges.</source>
        <translation>Gegen konkave Kanten.</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Keeps the centre of a uniform body at the origin.</source>
        <translation>Hält den Schwerpunkt eines homogenen Körpers im Ursprung.</translation>
    </message>
    <message>
        <source>Principal axes</source>
        <translation>Hauptachsen</translation>
    </message>
    <message>
        <source>Keeps a uniform body&apos;s principal axes along the model&apos;s.</source>
        <translation>Hält die Hauptachsen eines homogenen Körpers entlang der Modellachsen.</translation>
    </message>
    <message>
        <source>Short-axis spin</source>
        <translation>Um kurze Achse</translation>
    </message>
    <message>
        <source>Keeps a uniform body&apos;s largest moment about the z axis.</source>
        <translation>Hält das größte Trägheitsmoment eines homogenen Körpers bei der z-Achse.</translation>
    </message>
    <message>
        <source>Options (par)</source>
        <translation>Optionen (par)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s par file, with the sky grid and the penalties.</source>
        <translation>Die par-Datei von SHAPE, mit dem Himmelsraster und den Straftermen.</translation>
    </message>
    <message>
        <source>Model (mod)</source>
        <translation>Modell (mod)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s mod file, with the shape, the scattering laws and the spin.</source>
        <translation>Die mod-Datei von SHAPE, mit Form, Streugesetzen und Rotation.</translation>
    </message>
    <message>
        <source>Data (obs)</source>
        <translation>Daten (obs)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s obs file, which lists the observations.</source>
        <translation>Die obs-Datei von SHAPE, die die Beobachtungen auflistet.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Where the data are, if neither where the obs file says nor beside it.</source>
        <translation>Wo die Daten liegen, wenn weder am in der obs-Datei genannten Ort noch neben ihr.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>An OBJ or PDS mesh, in km, that takes the place of the mod file&apos;s shape.</source>
        <translation>Ein OBJ- oder PDS-Netz in km, das die Form der mod-Datei ersetzt.</translation>
    </message>
    <message>
        <source>Spin file</source>
        <translation>Rotationsdatei</translation>
    </message>
    <message>
        <source>A DAMIT spin file or a SPICE text PCK, in place of the mod file&apos;s spin.</source>
        <translation>Eine DAMIT-Rotationsdatei oder ein SPICE-Text-PCK, anstelle der Rotation aus der mod-Datei.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Sehnen</translation>
    </message>
    <message>
        <source>A file of occultation chords in ADAM&apos;s format, which are fitted with the other data.</source>
        <translation>Eine Datei mit Bedeckungssehnen im Format von ADAM, die mit den übrigen Daten angepasst werden.</translation>
    </message>
    <message>
        <source>Simulate from</source>
        <translation>Simulieren aus</translation>
    </message>
    <message>
        <source>A mod file, or a mesh with the model&apos;s spin and laws. The data are then simulated from it, not read.</source>
        <translation>Eine mod-Datei oder ein Netz mit Rotation und Gesetzen des Modells. Die Daten werden dann daraus simuliert statt gelesen.</translation>
    </message>
    <message>
        <source>Noise seed</source>
        <translation>Rausch-Seed</translation>
    </message>
    <message>
        <source>Chooses the noise of simulated data.</source>
        <translation>Bestimmt das Rauschen simulierter Daten.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Replaces weights of the obs file. &apos;0=2 1.3=0&apos; gives set 0 the weight 2, and drops frame 3 of set 1.</source>
        <translation>Ersetzt Gewichte der obs-Datei. „0=2 1.3=0“ gibt Datensatz 0 das Gewicht 2 und verwirft Bild 3 von Datensatz 1.</translation>
    </message>
    <message>
        <source>Mask boxes</source>
        <translation>Maskenboxen</translation>
    </message>
    <message>
        <source>&apos;0=20:90,10:60&apos; keeps only columns 20 to 90 and rows 10 to 60 of set 0&apos;s frames. &apos;0.1!=30:34,40:41&apos; drops that box from its frame 1.</source>
        <translation>„0=20:90,10:60“ behält von den Bildern des Datensatzes 0 nur die Spalten 20 bis 90 und die Zeilen 10 bis 60. „0.1!=30:34,40:41“ verwirft diese Box in dessen Bild 1.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The text of a mod file that takes the place of the input&apos;s. A project keeps an edited or fitted model here.</source>
        <translation>Der Text einer mod-Datei, der den der Eingabe ersetzt. Ein Projekt bewahrt hier ein bearbeitetes oder gefittetes Modell auf.</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>The text of an obs file that takes the place of the input&apos;s, with the same data.</source>
        <translation>Der Text einer obs-Datei, der den der Eingabe ersetzt, mit denselben Daten.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>The masks that have been painted, as runs of equal weights.</source>
        <translation>Die gemalten Masken, als Folgen gleicher Gewichte.</translation>
    </message>
    <message>
        <source>Lightcurve search</source>
        <translation>Suche in Lichtkurven</translation>
    </message>
    <message>
        <source>The period search and the inversion start here. At 0 it follows from the data.</source>
        <translation>Hier beginnen Periodensuche und Inversion. Bei 0 folgt der Wert aus den Daten.</translation>
    </message>
    <message>
        <source>Fourier order</source>
        <translation>Fourier-Ordnung</translation>
    </message>
    <message>
        <source>The number of harmonics in the period search.</source>
        <translation>Die Anzahl der Harmonischen in der Periodensuche.</translation>
    </message>
    <message>
        <source>Convex degree</source>
        <translation>Konvexer Grad</translation>
    </message>
    <message>
        <source>The highest degree of the harmonics that describe a convex shape.</source>
        <translation>Der höchste Grad der Harmonischen, die eine konvexe Form beschreiben.</translation>
    </message>
    <message>
        <source>YORP up to</source>
        <translation>YORP bis</translation>
    </message>
    <message>
        <source>The inversion scans spin accelerations up to this size, of either sign. At 0 the spin is steady.</source>
        <translation>Die Inversion durchsucht Drehbeschleunigungen beider Vorzeichen bis zu diesem Betrag. Bei 0 ist die Rotation gleichförmig.</translation>
    </message>
    <message>
        <source>scoring so many views and pixels</source>
        <translation>die Bewertung so vieler Ansichten und Pixel</translation>
    </message>
    <message>
        <source>set %1 uses radar scattering law %2, which the model lacks; add it to the mod file</source>
        <translation>Datensatz %1 verwendet das Radar-Streugesetz %2, das dem Modell fehlt; ergänzen Sie es in der mod-Datei</translation>
    </message>
    <message>
        <source>set %1 uses optical scattering law %2, which the model lacks; add it to the mod file</source>
        <translation>Datensatz %1 verwendet das optische Streugesetz %2, das dem Modell fehlt; ergänzen Sie es in der mod-Datei</translation>
    </message>
    <message>
        <source>a scattering law has values for %1 facets of component %2, which has %3; make them agree</source>
        <translation>ein Streugesetz hat Werte für %1 Facetten der Komponente %2, die aber %3 hat; gleichen Sie beide an</translation>
    </message>
    <message>
        <source>no data have a weight above 0; give some a weight</source>
        <translation>keine Daten haben ein Gewicht über 0; geben Sie einigen ein Gewicht</translation>
    </message>
    <message>
        <source>there is no %1 file; open a par, a mod and an obs file together, or keep them in one folder</source>
        <translation>es gibt keine %1-Datei; öffnen Sie eine par-, eine mod- und eine obs-Datei gemeinsam oder legen Sie sie in einen Ordner</translation>
    </message>
    <message>
        <source>this is a SHAPE %1 file, not the %2 file; the order is par, mod, obs</source>
        <translation>dies ist eine %1-Datei von SHAPE, nicht die %2-Datei; die Reihenfolge ist par, mod, obs</translation>
    </message>
    <message>
        <source>a mesh takes vertices, and facets that count them from 0; give both</source>
        <translation>ein Netz braucht Ecken und Facetten, die diese ab 0 zählen; geben Sie beides an</translation>
    </message>
    <message>
        <source>its sets are no longer those that the project has changed; remove &apos;obs&apos; from the project&apos;s section [changed]</source>
        <translation>ihre Datensätze sind nicht mehr die, die das Projekt geändert hat; entfernen Sie „obs“ aus dem Abschnitt [changed] des Projekts</translation>
    </message>
    <message>
        <source>this table lacks the time in UT, the astrometric RA and Dec, or the range &apos;delta&apos;; ask Horizons for an observer table with the quantities 1 and 20</source>
        <translation>dieser Tabelle fehlt die Zeit in UT, die astrometrische RA und Dek oder die Entfernung „delta“; fordern Sie bei Horizons eine Beobachtertabelle mit den Größen 1 und 20 an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not line up with the table&apos;s heading; save the table again as Horizons gives it</source>
        <translation>„%1“ passt nicht zu den Spalten des Tabellenkopfs; speichern Sie die Tabelle erneut so, wie Horizons sie liefert</translation>
    </message>
    <message>
        <source>the declination is %1 and the distance %2; mend this row</source>
        <translation>die Deklination ist %1 und die Entfernung %2; korrigieren Sie diese Zeile</translation>
    </message>
    <message>
        <source>this table is the Sun&apos;s, which is worked out here; choose the asteroid&apos;s</source>
        <translation>dies ist die Tabelle der Sonne, deren Ort hier berechnet wird; wählen Sie die des Asteroiden</translation>
    </message>
    <message>
        <source>the table never reaches $$EOE; it is cut short, so save it again</source>
        <translation>die Tabelle erreicht $$EOE nicht; sie ist abgeschnitten, speichern Sie sie daher erneut</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not year, month, day, hour, minute, second, RA, Dec and distance; mend it</source>
        <translation>„%1“ besteht nicht aus Jahr, Monat, Tag, Stunde, Minute, Sekunde, RA, Dek und Entfernung; korrigieren Sie die Zeile</translation>
    </message>
    <message>
        <source>a Julian date, and the ecliptic vectors to the Sun and to the Earth in AU</source>
        <translation>ein julianisches Datum und die ekliptikalen Vektoren zur Sonne und zur Erde in AE</translation>
    </message>
    <message>
        <source>this line must hold %1; mend it</source>
        <translation>diese Zeile muss Folgendes enthalten: %1; berichtigen Sie sie</translation>
    </message>
    <message>
        <source>no row lies within half an hour of %1, the time of &apos;%2&apos;; add one</source>
        <translation>keine Zeile liegt innerhalb einer halben Stunde um %1, die Zeit von &apos;%2&apos;; fügen Sie eine hinzu</translation>
    </message>
    <message>
        <source>the ephemerides give two places for %1; keep the rows of one body and one observatory</source>
        <translation>die Ephemeriden geben für %1 zwei Orte an; behalten Sie die Zeilen eines Körpers und einer Sternwarte</translation>
    </message>
    <message>
        <source>these data need an ephemeris; add a Horizons observer table with the quantities 1 and 20</source>
        <translation>diese Daten brauchen eine Ephemeride; fügen Sie eine Horizons-Beobachtertabelle mit den Größen 1 und 20 hinzu</translation>
    </message>
    <message>
        <source>the ephemeris runs from %1 to %2, but &apos;%3&apos; needs it from %4, when its first light left the asteroid, to %5; extend it</source>
        <translation>die Ephemeride reicht von %1 bis %2, aber „%3“ braucht sie von %4, als das erste Licht den Asteroiden verließ, bis %5; erweitern Sie sie</translation>
    </message>
    <message>
        <source>this holds fewer than two ephemeris points; ask Horizons for an observer table with the quantities 1 and 20</source>
        <translation>hier stehen weniger als zwei Ephemeridenpunkte; fordern Sie bei Horizons eine Beobachtertabelle mit den Größen 1 und 20 an</translation>
    </message>
    <message>
        <source>neither the header nor the name gives this frame&apos;s time; give it in a list of files, with rows like &apos;frame.dat 2002-02-06T02:03:25&apos;</source>
        <translation>weder Header noch Name nennen die Zeit dieses Bildes; geben Sie sie in einer Dateiliste an, mit Zeilen wie „frame.dat 2002-02-06T02:03:25“</translation>
    </message>
    <message>
        <source>the file holds %1 values and no size; give the rows and columns that make so many (--rows, --columns)</source>
        <translation>die Datei enthält %1 Werte, aber keine Größe; geben Sie die passende Zeilen- und Spaltenzahl an (--rows, --columns)</translation>
    </message>
    <message>
        <source>this frame has a point-spread function, but no scale on the sky; give one (--pixel-arcsec)</source>
        <translation>dieses Bild hat eine Punktspreizfunktion, aber keinen Maßstab am Himmel; geben Sie einen an (--pixel-arcsec)</translation>
    </message>
    <message>
        <source>the header does not give %1; give it (%2)</source>
        <translation>im Header fehlt %1; geben Sie den Wert an (%2)</translation>
    </message>
    <message>
        <source>the noise at the rim is %1 ± %2, so the frame has been scaled to 0 ± 1</source>
        <translation>das Rauschen am Rand ist %1 ± %2, daher wurde das Bild auf 0 ± 1 skaliert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no Julian date of recent centuries; write it in full, like 2455817.7359</source>
        <translation>„%1“ ist kein Julianisches Datum der letzten Jahrhunderte; schreiben Sie es aus, etwa 2455817.7359</translation>
    </message>
    <message>
        <source>this row needs a Julian date and a magnitude; it is cut short</source>
        <translation>diese Zeile braucht ein Julianisches Datum und eine Magnitude; sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2; mend it, or check the counts above</source>
        <translation>„%1“ passt hier nicht (erwartet: %2); korrigieren Sie die Zeile oder prüfen Sie die Anzahlen weiter oben</translation>
    </message>
    <message>
        <source>the number of lightcurves</source>
        <translation>die Anzahl der Lichtkurven</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s number of points and its flag</source>
        <translation>die Punktzahl einer Lichtkurve und ihr Flag</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s flag</source>
        <translation>das Flag einer Lichtkurve</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s number of points</source>
        <translation>die Punktzahl einer Lichtkurve</translation>
    </message>
    <message>
        <source>a date, an intensity and the vectors to the Sun and the Earth</source>
        <translation>ein Datum, eine Intensität und die Vektoren zu Sonne und Erde</translation>
    </message>
    <message>
        <source>an intensity</source>
        <translation>eine Intensität</translation>
    </message>
    <message>
        <source>the intensity must be above 0, and the vectors distances in AU; mend this row</source>
        <translation>die Intensität muss über 0 liegen, und die Vektoren müssen Entfernungen in AU sein; korrigieren Sie diese Zeile</translation>
    </message>
    <message>
        <source>the file goes on after its %1 lightcurves; mend the counts</source>
        <translation>die Datei geht nach ihren %1 Lichtkurven noch weiter; korrigieren Sie die Anzahlen</translation>
    </message>
    <message>
        <source>LTCTYPE is &apos;%1&apos;, which cannot be undone; export the times uncorrected</source>
        <translation>LTCTYPE ist „%1“, was sich nicht rückgängig machen lässt; exportieren Sie die Zeiten unkorrigiert</translation>
    </message>
    <message>
        <source>this block is of another asteroid than the first; keep one asteroid&apos;s blocks</source>
        <translation>dieser Block gehört zu einem anderen Asteroiden als der erste; behalten Sie nur die Blöcke eines Asteroiden</translation>
    </message>
    <message>
        <source>this file holds no photometry; choose another</source>
        <translation>diese Datei enthält keine Photometrie; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>this is no frame, lightcurve, Horizons table or list of such files; choose another</source>
        <translation>dies ist kein Bild, keine Lichtkurve, keine Horizons-Tabelle und keine Liste solcher Dateien; wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos; beside this list; start each row with a file&apos;s name</source>
        <translation>neben dieser Liste liegt keine Datei „%1“; beginnen Sie jede Zeile mit einem Dateinamen</translation>
    </message>
    <message>
        <source>a list cannot name another list; join the two</source>
        <translation>eine Liste kann keine andere Liste nennen; fügen Sie beide zusammen</translation>
    </message>
    <message>
        <source>the file cannot be read (%1); check its permissions</source>
        <translation>die Datei lässt sich nicht lesen (%1); prüfen Sie ihre Zugriffsrechte</translation>
    </message>
    <message>
        <source>the file cannot be written; make room on the disk</source>
        <translation>die Datei kann nicht geschrieben werden; schaffen Sie Platz auf dem Datenträger</translation>
    </message>
    <message>
        <source>this is no frame, lightcurve or ephemeris, and is left out</source>
        <translation>dies ist kein Bild, keine Lichtkurve und keine Ephemeride und wird übergangen</translation>
    </message>
    <message>
        <source>there are no frames or lightcurves among the files; add some</source>
        <translation>unter den Dateien sind keine Bilder oder Lichtkurven; fügen Sie welche hinzu</translation>
    </message>
    <message>
        <source>the data do not show the period; give a first guess (--period-h)</source>
        <translation>die Daten lassen die Periode nicht erkennen; geben Sie einen Startwert an (--period-h)</translation>
    </message>
    <message>
        <source>nothing stands out of the frames&apos; noise; give a first guess of the diameter (--diameter-km)</source>
        <translation>nichts hebt sich vom Rauschen der Bilder ab; geben Sie einen Startwert für den Durchmesser an (--diameter-km)</translation>
    </message>
    <message>
        <source>the period of %1 hours is a rough estimate; scan the periods around it before a fit</source>
        <translation>die Periode von %1 Stunden ist grob geschätzt; suchen Sie vor einem Fit die Perioden in ihrer Umgebung ab</translation>
    </message>
    <message>
        <source>lightcurves do not show the size, so the diameter has been set to 1 km</source>
        <translation>Lichtkurven lassen die Größe nicht erkennen, daher wurde der Durchmesser auf 1 km gesetzt</translation>
    </message>
    <message>
        <source>%1% of the light in &apos;%2&apos; lies in a halo, which the model cannot show; give the point-spread function (--psf), so that the images can fit the size</source>
        <translation>%1% des Lichts in &apos;%2&apos; liegen in einem Halo, den das Modell nicht zeigen kann; geben Sie die Punktspreizfunktion an (--psf), damit die Bilder die Größe bestimmen können</translation>
    </message>
    <message>
        <source>First guess</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>At 0 it is measured from the frames. Lightcurves alone do not show it, and give 1 km.</source>
        <translation>Bei 0 wird er aus den Bildern gemessen. Lichtkurven allein lassen ihn nicht erkennen und ergeben 1 km.</translation>
    </message>
    <message>
        <source>Ecliptic. A reconstruction searches the whole sky, whatever is given here.</source>
        <translation>Ekliptikal. Eine Rekonstruktion sucht unabhängig von dieser Angabe den ganzen Himmel ab.</translation>
    </message>
    <message>
        <source>Lightcurves</source>
        <translation>Lichtkurven</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Of points for which the file gives none, as in all of DAMIT&apos;s.</source>
        <translation>Für Punkte, zu denen die Datei keinen angibt, wie bei allen von DAMIT.</translation>
    </message>
    <message>
        <source>Keep calibration</source>
        <translation>Kalibriert lassen</translation>
    </message>
    <message>
        <source>Transmitter</source>
        <translation>Sendefrequenz</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>Of delay-Doppler frames. At 0 it comes from their headers.</source>
        <translation>Für Laufzeit-Doppler-Bilder. Bei 0 stammt der Wert aus ihren Headern.</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>Spaltenbreite</translation>
    </message>
    <message>
        <source>Spectra&apos;s bins</source>
        <translation>Bins der Spektren</translation>
    </message>
    <message>
        <source>The width of a Doppler spectrum&apos;s bin. At 0 it comes from the header.</source>
        <translation>Die Breite eines Bins im Doppler-Spektrum. Bei 0 stammt sie aus dem Header.</translation>
    </message>
    <message>
        <source>A mod file with the satellite&apos;s shape, scattering laws and spin.</source>
        <translation>Eine mod-Datei mit Form, Streugesetzen und Rotation des Mondes.</translation>
    </message>
    <message>
        <source>Second satellite</source>
        <translation>Zweiter Mond</translation>
    </message>
    <message>
        <source>The same for a triple. Its elements are the second values of the par file&apos;s keys.</source>
        <translation>Dasselbe für ein Dreifachsystem. Seine Elemente sind die zweiten Werte der Schlüssel in der par-Datei.</translation>
    </message>
    <message>
        <source>Semimajor axis</source>
        <translation>Große Halbachse</translation>
    </message>
    <message>
        <source>Give either this or the pericentre&apos;s distance.</source>
        <translation>Geben Sie entweder dies oder den Abstand des Perizentrums an.</translation>
    </message>
    <message>
        <source>Pericentre</source>
        <translation>Perizentrum</translation>
    </message>
    <message>
        <source>The least distance between the two bodies&apos; origins.</source>
        <translation>Der kleinste Abstand zwischen den Ursprüngen der beiden Körper.</translation>
    </message>
    <message>
        <source>Give either this or the total mass.</source>
        <translation>Geben Sie entweder dies oder die Gesamtmasse an.</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Gesamtmasse</translation>
    </message>
    <message>
        <source>Of the primary and the satellite together.</source>
        <translation>Von Hauptkörper und Mond zusammen.</translation>
    </message>
    <message>
        <source>From 1 on, the orbit is open.</source>
        <translation>Ab 1 ist die Bahn offen.</translation>
    </message>
    <message>
        <source>Time of pericentre</source>
        <translation>Zeit des Perizentrums</translation>
    </message>
    <message>
        <source>A Julian date at the asteroid.</source>
        <translation>Ein julianisches Datum am Asteroiden.</translation>
    </message>
    <message>
        <source>Its right ascension, for J2000.</source>
        <translation>Seine Rektaszension für J2000.</translation>
    </message>
    <message>
        <source>Of the orbit to the Earth&apos;s equator of J2000.</source>
        <translation>Der Bahn gegen den Erdäquator von J2000.</translation>
    </message>
    <message>
        <source>Argument of pericentre</source>
        <translation>Argument des Perizentrums</translation>
    </message>
    <message>
        <source>The angle from the ascending node to the pericentre.</source>
        <translation>Der Winkel vom aufsteigenden Knoten zum Perizentrum.</translation>
    </message>
    <message>
        <source>Reflex motion</source>
        <translation>Reflexbewegung</translation>
    </message>
    <message>
        <source>The primary moves about the common centre of bodies of equal density. Otherwise it stays on the ephemeris.</source>
        <translation>Der Hauptkörper bewegt sich um den gemeinsamen Schwerpunkt gleich dichter Körper. Sonst bleibt er auf der Ephemeride.</translation>
    </message>
    <message>
        <source>Map of an echo</source>
        <translation>Karte eines Echos</translation>
    </message>
    <message>
        <source>Cells of the echo</source>
        <translation>Zellen des Echos</translation>
    </message>
    <message>
        <source>Pixels of the sky</source>
        <translation>Pixel des Himmels</translation>
    </message>
    <message>
        <source>The map shows where the echo in some cells comes from, or where that of some pixels or facets goes.</source>
        <translation>Die Karte zeigt, woher das Echo einiger Zellen kommt oder wohin das einiger Pixel oder Facetten geht.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Counted from 0. Without one, it is the first set of echoes.</source>
        <translation>Ab 0 gezählt. Ohne Angabe ist es der erste Datensatz mit Echos.</translation>
    </message>
    <message>
        <source>Counted from 0 within that set.</source>
        <translation>Innerhalb dieses Datensatzes ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 within what the mask keeps.</source>
        <translation>Die erste und die letzte, ab 0 gezählt innerhalb dessen, was die Maske behält.</translation>
    </message>
    <message>
        <source>Sky columns</source>
        <translation>Himmelsspalten</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 toward the west.</source>
        <translation>Die erste und die letzte, ab 0 nach Westen gezählt.</translation>
    </message>
    <message>
        <source>Sky rows</source>
        <translation>Himmelszeilen</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 toward the north.</source>
        <translation>Die erste und die letzte, ab 0 nach Norden gezählt.</translation>
    </message>
    <message>
        <source>Their numbers, counted from 0 within their components.</source>
        <translation>Ihre Nummern, innerhalb ihrer Komponenten ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Their components</source>
        <translation>Ihre Komponenten</translation>
    </message>
    <message>
        <source>One for each of those facets. Any that is left out is 0.</source>
        <translation>Eine für jede dieser Facetten. Jede fehlende ist 0.</translation>
    </message>
    <message>
        <source>Of frames whose files do not show their size: raw data, and text with one value on each line.</source>
        <translation>Für Bilder, deren Dateien die Größe nicht erkennen lassen: Rohdaten und Text mit einem Wert je Zeile.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Of the same frames. Such a file with fewer values is taken for a spectrum.</source>
        <translation>Für dieselben Bilder. Eine solche Datei mit weniger Werten gilt als Spektrum.</translation>
    </message>
    <message>
        <source>Optical pixel</source>
        <translation>Optisches Pixel</translation>
    </message>
    <message>
        <source>COM row</source>
        <translation>COM-Zeile</translation>
    </message>
    <message>
        <source>Of the centre of mass, from 1, for frames that give none. At 0 it lies one radius behind the echo&apos;s edge.</source>
        <translation>Die Zeile des Schwerpunkts, ab 1, für Bilder ohne eigene Angabe. Bei 0 liegt er einen Radius hinter der Kante des Echos.</translation>
    </message>
    <message>
        <source>COM column</source>
        <translation>COM-Spalte</translation>
    </message>
    <message>
        <source>Of the centre of mass in delay-Doppler frames, from 1. At 0 it comes from the header, or is the middle.</source>
        <translation>Die Spalte des Schwerpunkts in Laufzeit-Doppler-Bildern, ab 1. Bei 0 stammt sie aus dem Header oder ist die Mitte.</translation>
    </message>
    <message>
        <source>Samples per baud</source>
        <translation>Werte pro Baud</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Long, original</source>
        <translation>Lang, original</translation>
    </message>
    <message>
        <source>Long, modified</source>
        <translation>Lang, geändert</translation>
    </message>
    <message>
        <source>DC column</source>
        <translation>DC-Spalte</translation>
    </message>
    <message>
        <source>FFT length</source>
        <translation>FFT-Länge</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>The byte order of raw and RDF data.</source>
        <translation>Die Byte-Reihenfolge von Roh- und RDF-Daten.</translation>
    </message>
    <message>
        <source>no delay coefficient of a delay-Doppler set is free; free the delay correction first</source>
        <translation>kein Laufzeitkoeffizient eines Laufzeit-Doppler-Datensatzes ist frei; geben Sie zuerst die Laufzeitkorrektur frei</translation>
    </message>
    <message>
        <source>a component does not enclose its own origin, so it cannot be converted; centre it first</source>
        <translation>eine Komponente umschließt ihren eigenen Ursprung nicht und lässt sich daher nicht umwandeln; zentrieren Sie sie zuerst</translation>
    </message>
    <message>
        <source>a scattering law is given facet by facet, so the facets cannot change; make it uniform first</source>
        <translation>ein Streugesetz ist Facette für Facette angegeben, daher können sich die Facetten nicht ändern; machen Sie es zuerst einheitlich</translation>
    </message>
    <message>
        <source>the frames to simulate</source>
        <translation>die Simulation dieser Bilder</translation>
    </message>
    <message>
        <source>a simulated lightcurve has no times of its own; list its calculated points, or give their start, stop and interval</source>
        <translation>eine simulierte Lichtkurve hat keine eigenen Zeiten; listen Sie ihre berechneten Punkte auf oder geben Sie deren Anfang, Ende und Abstand an</translation>
    </message>
    <message>
        <source>the model to simulate is illegal, or reaches beyond the sky grid; check it and pos_width</source>
        <translation>das zu simulierende Modell ist unzulässig oder ragt über das Himmelsraster hinaus; prüfen Sie das Modell und pos_width</translation>
    </message>
    <message>
        <source>the model to simulate is dark in set %1; check the Sun&apos;s ephemeris</source>
        <translation>das zu simulierende Modell ist in Datensatz %1 dunkel; prüfen Sie die Ephemeride der Sonne</translation>
    </message>
    <message>
        <source>a tumbling model has no mirror twin; it needs a fixed pole</source>
        <translation>ein taumelndes Modell hat keinen Spiegelzwilling; dafür braucht es einen festen Pol</translation>
    </message>
    <message>
        <source>the model has %1 facets already; only one of up to %2 can be subdivided</source>
        <translation>das Modell hat bereits %1 Facetten; unterteilen lässt sich nur eines mit bis zu %2</translation>
    </message>
    <message>
        <source>Align Delays</source>
        <translation>Laufzeiten ausrichten</translation>
    </message>
    <message>
        <source>Sets the free delay coefficients so that the model&apos;s echoes lie on the data&apos;s.</source>
        <translation>Setzt die freien Laufzeitkoeffizienten so, dass die Echos des Modells auf denen der Daten liegen.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Reflects the shape in its equator and reverses the pole.</source>
        <translation>Spiegelt die Form an ihrem Äquator und kehrt den Pol um.</translation>
    </message>
    <message>
        <source>Mirror the Model</source>
        <translation>Modell spiegeln</translation>
    </message>
    <message>
        <source>Convert to Facets</source>
        <translation>In Facetten umwandeln</translation>
    </message>
    <message>
        <source>Makes every component a vertex component with the facets that it has now.</source>
        <translation>Macht jede Komponente zu einer Vertexkomponente mit ihren jetzigen Facetten.</translation>
    </message>
    <message>
        <source>Fold In Deviations</source>
        <translation>Abweichungen einrechnen</translation>
    </message>
    <message>
        <source>Makes the present surface the base of each vertex component.</source>
        <translation>Macht die jetzige Oberfläche zur Basis jeder Vertexkomponente.</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>Unterteilen</translation>
    </message>
    <message>
        <source>Cuts every facet into four, and leaves the surface where it is.</source>
        <translation>Teilt jede Facette in vier, ohne die Oberfläche zu verändern.</translation>
    </message>
    <message>
        <source>Convex Hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Replaces the shape by the smallest convex one around it.</source>
        <translation>Ersetzt die Form durch die kleinste konvexe Form, die sie umschließt.</translation>
    </message>
    <message>
        <source>Scattering by Facets</source>
        <translation>Streuung je Facette</translation>
    </message>
    <message>
        <source>Gives each facet its own values of the scattering laws.</source>
        <translation>Gibt jeder Facette eigene Werte der Streugesetze.</translation>
    </message>
    <message>
        <source>Scattering by Harmonics</source>
        <translation>Streuung als Harmonische</translation>
    </message>
    <message>
        <source>Makes each value of the scattering laws a harmonic series, of the par file&apos;s degree.</source>
        <translation>Macht jeden Wert der Streugesetze zu einer harmonischen Reihe vom Grad aus der par-Datei.</translation>
    </message>
    <message>
        <source>there is no set &apos;%1&apos;; write SET or SET.FRAME, counting the %2 sets from 0</source>
        <translation>es gibt keinen Datensatz „%1“; schreiben Sie SET oder SET.FRAME und zählen Sie die %2 Datensätze ab 0</translation>
    </message>
    <message>
        <source>there is no frame &apos;%1&apos;; count the frames of a set from 0</source>
        <translation>es gibt kein Bild „%1“; zählen Sie die Bilder eines Datensatzes ab 0</translation>
    </message>
    <message>
        <source>set %1 is a lightcurve, which has no mask; name another</source>
        <translation>Datensatz %1 ist eine Lichtkurve und hat keine Maske; geben Sie einen anderen an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form SET=VALUE or SET.FRAME=VALUE; put a space between entries</source>
        <translation>„%1“ hat nicht die Form SET=VALUE oder SET.FRAME=VALUE; trennen Sie Einträge durch Leerzeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range within 1:%2; write COLUMN:COLUMN,ROW:ROW</source>
        <translation>„%1“ ist kein Bereich innerhalb von 1:%2; schreiben Sie COLUMN:COLUMN,ROW:ROW</translation>
    </message>
    <message>
        <source>the mask would leave nothing of &apos;%1&apos;; to drop the frame, give it the weight 0</source>
        <translation>die Maske ließe von „%1“ nichts übrig; um das Bild zu verwerfen, geben Sie ihm das Gewicht 0</translation>
    </message>
    <message>
        <source>a weight</source>
        <translation>ein Gewicht</translation>
    </message>
    <message>
        <source>this mask does not fit its frame; remove it from the project&apos;s section [changed]</source>
        <translation>diese Maske passt nicht zu ihrem Bild; entfernen Sie sie aus dem Abschnitt [changed] des Projekts</translation>
    </message>
    <message>
        <source>Along the line</source>
        <translation>Entlang der Linie</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>each of x, y and the height must state its unit</source>
        <translation>x, y und die Höhe müssen jeweils ihre Einheit angeben</translation>
    </message>
    <message>
        <source>its %1 nodes lie at %2 places in x and %3 in y; export the surface with at least 4 of each</source>
        <translation>ihre %1 Knoten liegen an %2 Stellen in x und %3 in y; exportieren Sie die Fläche mit jeweils mindestens 4</translation>
    </message>
    <message>
        <source>an earlier node at this place has another height; export only the optical surface</source>
        <translation>ein früherer Knoten an dieser Stelle hat eine andere Höhe; exportieren Sie nur die optische Fläche</translation>
    </message>
    <message>
        <source>Share of the light</source>
        <translation>Anteil des Lichts</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Propagate partially coherent waves through a beamline, and report the spot and its coherence.</source>
        <translation>Teilkohärente Wellen durch eine Beamline propagieren und den Fleck und seine Kohärenz angeben.</translation>
    </message>
    <message>
        <source>The intensity as a FITS image, or by its ending the two profiles as a CSV table.</source>
        <translation>Die Intensität als FITS-Bild oder, je nach Endung, die beiden Profile als CSV-Tabelle.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Through the focus, x</source>
        <translation>Durch den Fokus, x</translation>
    </message>
    <message>
        <source>Through the focus, z</source>
        <translation>Durch den Fokus, z</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>First mode&apos;s phase</source>
        <translation>Phase der ersten Mode</translation>
    </message>
    <message>
        <source>FWHM x</source>
        <translation>FWHM x</translation>
    </message>
    <message>
        <source>FWHM z</source>
        <translation>FWHM z</translation>
    </message>
    <message>
        <source>Transmitted</source>
        <translation>Durchgelassen</translation>
    </message>
    <message>
        <source>Coherent x</source>
        <translation>Kohärent x</translation>
    </message>
    <message>
        <source>Coherent z</source>
        <translation>Kohärent z</translation>
    </message>
    <message>
        <source>Strehl ratio</source>
        <translation>Strehl-Zahl</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>Save Waves…</source>
        <translation>Wellen speichern…</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS-Bild (*.fits)</translation>
    </message>
    <message>
        <source>the waves of so many rays</source>
        <translation>die Wellensumme so vieler Strahlen</translation>
    </message>
    <message>
        <source>some rays start beyond the detector, %1 m away; move it further off</source>
        <translation>einige Strahlen beginnen hinter dem %1 m entfernten Detektor; rücken Sie ihn weiter weg</translation>
    </message>
    <message>
        <source>the detector&apos;s field</source>
        <translation>das Feld auf dem Detektor</translation>
    </message>
    <message>
        <source>%1 is %2; an energy or a wavelength must be positive</source>
        <translation>%1 ist %2; eine Energie oder Wellenlänge muss positiv sein</translation>
    </message>
    <message>
        <source>%1 is needed, and names no file; name one</source>
        <translation>%1 wird gebraucht, nennt aber keine Datei; geben Sie eine an</translation>
    </message>
    <message>
        <source>%1 is %2; it must be a whole number</source>
        <translation>%1 ist %2; der Wert muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>SHADOW3 has no value of %1 for this; write the rays alone</source>
        <translation>SHADOW3 hat hierfür keinen Wert von %1; schreiben Sie nur die Strahlen</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported here; the manual&apos;s beamline page lists what is</source>
        <translation>%1 = %2 wird hier nicht unterstützt; die Beamline-Seite des Handbuchs nennt die Möglichkeiten</translation>
    </message>
    <message>
        <source>IDUMMY marks an end.NN file, which is a result; give the start.NN instead</source>
        <translation>IDUMMY kennzeichnet eine end.NN-Datei, also ein Ergebnis; geben Sie stattdessen start.NN an</translation>
    </message>
    <message>
        <source>R_ALADDIN comes to %1 m and R_MAGNET is %2 m; make them agree, or give the unit of the lengths</source>
        <translation>R_ALADDIN ergibt %1 m, und R_MAGNET ist %2 m; gleichen Sie beide an oder geben Sie die Längeneinheit an</translation>
    </message>
    <message>
        <source>a source&apos;s acceptance (FILE_BOUND)</source>
        <translation>die Akzeptanz einer Quelle (FILE_BOUND)</translation>
    </message>
    <message>
        <source>the file ends too early for %1; it is cut short, or of another kind</source>
        <translation>%1 müsste länger sein; die Datei ist abgeschnitten oder von anderer Art</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number, which %2 has here; write it like 1.25</source>
        <translation>„%1“ ist keine endliche Zahl, wie %2 sie hier verlangt; schreiben Sie sie wie 1.25</translation>
    </message>
    <message>
        <source>%1 is not a whole number, which %2 has here; check that it is the right file</source>
        <translation>%1 ist keine ganze Zahl, wie %2 sie hier verlangt; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the count is %1, and %2 needs at least %3 here</source>
        <translation>die Anzahl ist %1, aber %2 braucht hier mindestens %3</translation>
    </message>
    <message>
        <source>%1 follows %2; these values must rise</source>
        <translation>%1 folgt auf %2; diese Werte müssen ansteigen</translation>
    </message>
    <message>
        <source>there are more numbers than %1 with these counts holds; check the counts, and that it is the right file</source>
        <translation>hier stehen mehr Zahlen, als %1 mit diesen Anzahlen enthält; prüfen Sie die Anzahlen und ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>a number is in brackets; write a negative one like -1.25</source>
        <translation>eine Zahl steht in Klammern; schreiben Sie eine negative wie -1.25</translation>
    </message>
    <message>
        <source>the file is cut short in record %1; copy or write it again</source>
        <translation>die Datei bricht in Record %1 ab; kopieren oder schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>it has no settings; save the workspace again in OASYS</source>
        <translation>er hat keine Einstellungen; speichern Sie den Workspace erneut in OASYS</translation>
    </message>
    <message>
        <source>it has over %1 stacks of lenses, which is the limit; split it</source>
        <translation>er hat mehr als die erlaubten %1 Linsenstapel; teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported; change it in OASYS, or choose another branch</source>
        <translation>%1 = %2 wird nicht unterstützt; ändern Sie es in OASYS oder wählen Sie einen anderen Zweig</translation>
    </message>
    <message>
        <source>its settings unfold to over %1 values; remove the node in OASYS</source>
        <translation>seine Einstellungen ergeben entpackt über %1 Werte; entfernen Sie den Knoten in OASYS</translation>
    </message>
    <message>
        <source>its settings are damaged or cut short; save the workspace again in OASYS</source>
        <translation>seine Einstellungen sind beschädigt oder abgeschnitten; speichern Sie den Workspace erneut in OASYS</translation>
    </message>
    <message>
        <source>this is not a SHADOW ray file; give a begin.dat or a star.NN</source>
        <translation>dies ist keine SHADOW-Strahldatei; geben Sie eine Datei begin.dat oder star.NN an</translation>
    </message>
    <message>
        <source>the file is cut short: it holds %1 of its %2 rays; copy or write it again</source>
        <translation>die Datei ist abgeschnitten: Sie enthält %1 ihrer %2 Strahlen; kopieren oder schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>the file holds no rays; write it again</source>
        <translation>die Datei enthält keine Strahlen; schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>ray %1 is marked good, but has no energy or a value that is not a number; write the file again</source>
        <translation>Strahl %1 ist als gültig markiert, hat aber keine Energie oder einen Wert, der keine Zahl ist; schreiben Sie die Datei erneut</translation>
    </message>
    <message>
        <source>a ray file cannot hold %1 rays; trace fewer, or write no files</source>
        <translation>eine Strahldatei fasst keine %1 Strahlen; verfolgen Sie weniger oder schreiben Sie keine Dateien</translation>
    </message>
    <message>
        <source>traceCompoundOE is not supported; export the script with each element written out</source>
        <translation>traceCompoundOE wird nicht unterstützt; exportieren Sie das Skript mit einzeln ausgeschriebenen Elementen</translation>
    </message>
    <message>
        <source>this traces something that no line like oe1 = Shadow.OE() has made; scripts are read and not run, so write it out</source>
        <translation>hier wird etwas durchgerechnet, das keine Zeile wie oe1 = Shadow.OE() angelegt hat; Skripte werden gelesen, nicht ausgeführt, schreiben Sie es daher aus</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable %1, so the line is left out</source>
        <translation>SHADOW3 hat keine Variable %1, daher wird die Zeile übergangen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an expression; scripts are read and not run, so write its value instead</source>
        <translation>„%1“ ist ein Ausdruck; Skripte werden gelesen, nicht ausgeführt, schreiben Sie daher seinen Wert</translation>
    </message>
    <message>
        <source>the script traces nothing; it is cut short, or lacks lines like beam.genSource(oe0)</source>
        <translation>das Skript rechnet nichts durch; es ist abgeschnitten, oder ihm fehlen Zeilen wie beam.genSource(oe0)</translation>
    </message>
    <message>
        <source>%1: start.NN files cannot hold an ideal lens, or several surfaces that move as one; write the rays alone</source>
        <translation>%1: start.NN-Dateien können weder eine ideale Linse noch mehrere gemeinsam bewegte Oberflächen aufnehmen; schreiben Sie nur die Strahlen</translation>
    </message>
    <message>
        <source>start.00 cannot hold a back-propagated size; set source.back_propagate=false, or write the rays alone</source>
        <translation>start.00 kann keine rückpropagierte Größe aufnehmen; setzen Sie source.back_propagate=false, oder schreiben Sie nur die Strahlen</translation>
    </message>
    <message>
        <source>the file is cut short after %1; copy or write it again</source>
        <translation>die Datei bricht nach %1 ab; kopieren oder schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>%1 has no value; write NAME = value</source>
        <translation>%1 hat keinen Wert; schreiben Sie NAME = Wert</translation>
    </message>
    <message>
        <source>%1 has a second value, &apos;%2&apos;; write one number, with a decimal point</source>
        <translation>%1 hat einen zweiten Wert, „%2“; schreiben Sie eine einzige Zahl, mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>the namelist is cut short: it has no $END; copy or write it again</source>
        <translation>die Namelist ist abgeschnitten: $END fehlt; kopieren oder schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>this is not a SHADOW source; one has lines like FSOUR = 3</source>
        <translation>dies ist keine SHADOW-Quelle; eine solche hat Zeilen wie FSOUR = 3</translation>
    </message>
    <message>
        <source>this is not a SHADOW element; one has lines like FMIRR = 5</source>
        <translation>dies ist kein SHADOW-Element; ein solches hat Zeilen wie FMIRR = 5</translation>
    </message>
    <message>
        <source>there is no element file &apos;%1&apos;; list one name on each line, such as start.01</source>
        <translation>es gibt keine Elementdatei „%1“; nennen Sie in jeder Zeile einen Namen, etwa start.01</translation>
    </message>
    <message>
        <source>FILE_SOURCE names the rays &apos;%1&apos;, which are missing; put them beside this file, or write begin.dat to trace the source of start.00</source>
        <translation>FILE_SOURCE nennt die Strahlen &apos;%1&apos;, die fehlen; legen Sie sie neben diese Datei, oder schreiben Sie begin.dat, um die Quelle aus start.00 zu verfolgen</translation>
    </message>
    <message>
        <source>the beamline has over %1 elements, which is the limit; split it</source>
        <translation>die Beamline hat mehr als die erlaubten %1 Elemente; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>DUMMY is %1; it must be 100 for m, 1 for cm or 0.1 for mm, and the same in every element</source>
        <translation>DUMMY ist %1; der Wert muss 100 für m, 1 für cm oder 0.1 für mm sein, und zwar in jedem Element gleich</translation>
    </message>
    <message>
        <source>this folder holds no start.00, start.01 or systemfile.dat; give one that does</source>
        <translation>dieser Ordner enthält weder start.00 noch start.01 noch systemfile.dat; geben Sie einen an, der eine davon enthält</translation>
    </message>
    <message>
        <source>ShadowVUI workspaces (.ws) are not supported; run it there once, and open the start.NN files that it leaves</source>
        <translation>ShadowVUI-Workspaces (.ws) werden nicht unterstützt; führen Sie ihn dort einmal aus und öffnen Sie die dabei entstehenden start.NN-Dateien</translation>
    </message>
    <message>
        <source>this is not a beamline; give start.NN files, an OASYS workspace or script, a project or a ray file</source>
        <translation>dies ist keine Beamline; geben Sie start.NN-Dateien, einen Workspace oder ein Skript von OASYS, ein Projekt oder eine Strahldatei an</translation>
    </message>
    <message>
        <source>only cubic crystals of one or two elements can be written, which %1 is not; give a crystal file</source>
        <translation>nur kubische Kristalle aus einem oder zwei Elementen lassen sich schreiben, und %1 ist keiner; geben Sie eine Kristalldatei an</translation>
    </message>
    <message>
        <source>its parameter %1 is missing; save the file again in RAY-UI</source>
        <translation>sein Parameter %1 fehlt; speichern Sie die Datei in RAY-UI erneut</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported; change it in RAY-UI</source>
        <translation>%1 = %2 wird nicht unterstützt; ändern Sie es in RAY-UI</translation>
    </message>
    <message>
        <source>it is placed by %1; place it by its distance and angles in RAY-UI</source>
        <translation>es ist durch %1 platziert; platzieren Sie es in RAY-UI durch Abstand und Winkel</translation>
    </message>
    <message>
        <source>objects of the type &apos;%1&apos; are not supported; replace it in RAY-UI</source>
        <translation>Objekte vom Typ &apos;%1&apos; werden nicht unterstützt; ersetzen Sie es in RAY-UI</translation>
    </message>
    <message>
        <source>XML tags and attributes</source>
        <translation>XML-Tags und -Attribute</translation>
    </message>
    <message>
        <source>this is not a whole beamline of RAY-UI; it is cut short, or of another kind</source>
        <translation>dies ist keine vollständige Beamline von RAY-UI; sie ist abgeschnitten oder von anderer Art</translation>
    </message>
    <message>
        <source>it is out of order; give one source, and then the elements without groups</source>
        <translation>die Reihenfolge stimmt nicht; geben Sie eine Quelle an und danach die Elemente ohne Gruppen</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos;: %2</source>
        <translation>das Objekt &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the beamline has no source; add one in RAY-UI</source>
        <translation>die Beamline hat keine Quelle; fügen Sie in RAY-UI eine hinzu</translation>
    </message>
    <message>
        <source>this is not a whole OASYS workspace; it is cut short, or of another kind</source>
        <translation>dies ist kein vollständiger OASYS-Workspace; die Datei ist abgeschnitten oder von anderer Art</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>the workspace has no source of ShadowOui, shadow4 or XOPPY that can be read</source>
        <translation>der Arbeitsbereich hat keine lesbare Quelle von ShadowOui, shadow4 oder XOPPY</translation>
    </message>
    <message>
        <source>elements in all its branches</source>
        <translation>Elemente in allen Zweigen zusammen</translation>
    </message>
    <message>
        <source>the workspace has over %1 %2, which is the limit; split it</source>
        <translation>der Workspace hat mehr als die erlaubten %1 %2; teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>these nodes, in other branches, are not supported: %1</source>
        <translation>diese Knoten in anderen Zweigen werden nicht unterstützt: %1</translation>
    </message>
    <message>
        <source>these nodes, outside this branch, are not run: %1</source>
        <translation>diese Knoten außerhalb dieses Zweigs werden nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>these branches cannot be read; choose one to see why: %1</source>
        <translation>diese Zweige lassen sich nicht lesen; wählen Sie einen, um den Grund zu sehen: %1</translation>
    </message>
    <message>
        <source>the missing file %1 comes from the node &apos;%2&apos;, which is not run; run it in OASYS, and put the file beside the workspace</source>
        <translation>die fehlende Datei %1 stammt vom Knoten „%2“, der nicht ausgeführt wird; führen Sie ihn in OASYS aus und legen Sie die Datei neben den Workspace</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; has settings that Skybeam does not know, so an element stands for them: %2</source>
        <translation>der Knoten „%1“ hat Einstellungen, die Skybeam nicht kennt; daher steht ein Element für sie: %2</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>preprocessors</source>
        <translation>Präprozessoren</translation>
    </message>
    <message>
        <source>the workspace has too many branches; split it</source>
        <translation>der Workspace hat zu viele Zweige; teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>nodes in one branch</source>
        <translation>Knoten in einem Zweig</translation>
    </message>
    <message>
        <source>branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>to run the loop &apos;%1&apos;, add %2</source>
        <translation>um die Schleife &apos;%1&apos; auszuführen, ergänzen Sie %2</translation>
    </message>
    <message>
        <source>there is no branch &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keinen Zweig „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>nodes of the kind %1 are not supported; replace it, or choose another branch</source>
        <translation>Knoten der Art %1 werden nicht unterstützt; ersetzen Sie den Knoten oder wählen Sie einen anderen Zweig</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; asks for an acceptance but names no file for it, so none is applied</source>
        <translation>der Knoten &apos;%1&apos; verlangt eine Akzeptanz, nennt aber keine Datei dafür, daher wird keine angewendet</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; takes its field from the web, and Skybeam downloads nothing; put %2 beside the workspace</source>
        <translation>der Knoten „%1“ holt sein Feld aus dem Netz, und Skybeam lädt nichts herunter; legen Sie %2 neben den Workspace</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos;: %2</source>
        <translation>der Knoten „%1“: %2</translation>
    </message>
    <message>
        <source>this binary file is not a whole height map from presurface; use the text form</source>
        <translation>diese Binärdatei ist keine vollständige Höhenkarte aus presurface; verwenden Sie die Textform</translation>
    </message>
    <message>
        <source>the file lacks the dataset %1 with %2 axes of numbers; give a surface file of OASYS</source>
        <translation>der Datei fehlt der Datensatz %1 mit %2 Zahlenachsen; geben Sie eine Oberflächendatei von OASYS an</translation>
    </message>
    <message>
        <source>this HDF5 file is damaged or cut short; copy it again</source>
        <translation>diese HDF5-Datei ist beschädigt oder abgeschnitten; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>Z has %1 rows of %2 heights, and Y and X ask for %3 rows of %4; write it again</source>
        <translation>Z hat %1 Zeilen mit %2 Höhen, Y und X verlangen aber %3 Zeilen mit %4; schreiben Sie die Datei neu</translation>
    </message>
    <message>
        <source>the grid does not rise, or a height is not a number; mend the map and write it again</source>
        <translation>das Raster steigt nicht an, oder eine Höhe ist keine Zahl; korrigieren Sie die Karte und schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>a height map</source>
        <translation>eine Höhenkarte</translation>
    </message>
    <message>
        <source>the first wavenumber and the step must be positive; check that this is a prerefl file</source>
        <translation>die erste Wellenzahl und die Schrittweite müssen positiv sein; prüfen Sie, ob dies eine prerefl-Datei ist</translation>
    </message>
    <message>
        <source>entry %1 is not an optical constant; check that this is a prerefl file</source>
        <translation>Eintrag %1 ist keine optische Konstante; prüfen Sie, ob dies eine prerefl-Datei ist</translation>
    </message>
    <message>
        <source>these are not a crystal&apos;s constants; check that this is a file from SHADOW&apos;s bragg</source>
        <translation>dies sind keine Konstanten eines Kristalls; prüfen Sie, ob die Datei aus SHADOWs bragg stammt</translation>
    </message>
    <message>
        <source>there is no lattice type %1; check that this is a file from SHADOW&apos;s bragg</source>
        <translation>es gibt keinen Gittertyp %1; prüfen Sie, ob die Datei aus SHADOWs bragg stammt</translation>
    </message>
    <message>
        <source>the table covers %1 to %2 eV, and %3 to %4 eV are needed; make a wider one, or name the material instead</source>
        <translation>die Tabelle reicht von %1 bis %2 eV, gebraucht werden aber %3 bis %4 eV; erzeugen Sie eine breitere oder nennen Sie stattdessen das Material</translation>
    </message>
    <message>
        <source>this binary file is not a whole prerefl file; copy or write it again</source>
        <translation>diese Binärdatei ist keine vollständige prerefl-Datei; kopieren oder schreiben Sie sie erneut</translation>
    </message>
    <message>
        <source>a prerefl file</source>
        <translation>eine prerefl-Datei</translation>
    </message>
    <message>
        <source>a multilayer file</source>
        <translation>eine Multilayer-Datei</translation>
    </message>
    <message>
        <source>the multilayer has no pairs; give at least one</source>
        <translation>der Multilayer hat keine Schichtpaare; geben Sie mindestens eines an</translation>
    </message>
    <message>
        <source>grading %1 is not supported; use 0 for none, or 2 for a polynomial</source>
        <translation>der Gradiententyp %1 wird nicht unterstützt; verwenden Sie 0 für keinen oder 2 für ein Polynom</translation>
    </message>
    <message>
        <source>a crystal file</source>
        <translation>eine Kristalldatei</translation>
    </message>
    <message>
        <source>xraylib has no optical constants for atomic number %1 at %2 eV; use a material file there</source>
        <translation>xraylib hat für die Ordnungszahl %1 bei %2 eV keine optischen Konstanten; verwenden Sie dort eine Materialdatei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a material; write a formula with its capitals, such as Rh or B4C</source>
        <translation>„%1“ ist kein Material; schreiben Sie eine Formel mit ihren Großbuchstaben, etwa Rh oder B4C</translation>
    </message>
    <message>
        <source>the density of %1 is not known; give it</source>
        <translation>die Dichte von %1 ist nicht bekannt; geben Sie sie an</translation>
    </message>
    <message>
        <source>there is no crystal &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keinen Kristall „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a reflection; write it like Si 111 or Si 10 0 0</source>
        <translation>„%1“ ist kein Reflex; schreiben Sie ihn wie Si 111 oder Si 10 0 0</translation>
    </message>
    <message>
        <source>the reflection %1 is forbidden; choose other indices</source>
        <translation>der Reflex %1 ist verboten; wählen Sie andere Indizes</translation>
    </message>
    <message>
        <source>branch %1 cannot leave from element %2 of branch %3; name an earlier branch, and one of its elements</source>
        <translation>Zweig %1 kann nicht bei Element %2 von Zweig %3 abgehen; geben Sie einen früheren Zweig und eines seiner Elemente an</translation>
    </message>
    <message>
        <source>a branch cannot be called &apos;%1&apos;; give each a name of its own</source>
        <translation>ein Zweig kann nicht „%1“ heißen; geben Sie jedem einen eigenen Namen</translation>
    </message>
    <message>
        <source>there is no branch &apos;%1&apos;: this beamline has only one line; leave the branch out</source>
        <translation>es gibt keinen Zweig „%1“: Diese Beamline ist unverzweigt; lassen Sie den Zweig weg</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; cannot be read: %2</source>
        <translation>der Zweig „%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>the lenses are made of nothing; give a material, such as Be</source>
        <translation>die Linsen haben kein Material; geben Sie eines an, etwa Be</translation>
    </message>
    <message>
        <source>element %1 (%2)</source>
        <translation>Element %1 (%2)</translation>
    </message>
    <message>
        <source>only a single surface can carry screens or a moved beam; use a slit of its own</source>
        <translation>nur eine einzelne Oberfläche kann Schirme oder einen verschobenen Strahl haben; verwenden Sie einen eigenen Spalt</translation>
    </message>
    <message>
        <source>Slit or filter</source>
        <translation>Spalt oder Filter</translation>
    </message>
    <message>
        <source>Grating</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Transfocator</source>
        <translation>Transfokator</translation>
    </message>
    <message>
        <source>Ideal lens</source>
        <translation>Ideale Linse</translation>
    </message>
    <message>
        <source>KB pair</source>
        <translation>KB-Paar</translation>
    </message>
    <message>
        <source>Double crystal</source>
        <translation>Doppelkristall</translation>
    </message>
    <message>
        <source>Refracting surface</source>
        <translation>Brechende Fläche</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>Counts if no material is given.</source>
        <translation>Gilt, wenn kein Material angegeben ist.</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>Schwächung</translation>
    </message>
    <message>
        <source>Of the intensity. Counts if no material is given.</source>
        <translation>Schwächung der Intensität. Gilt, wenn kein Material angegeben ist.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>The shape of the aperture.</source>
        <translation>Die Form der Öffnung.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>The full size along x.</source>
        <translation>Die volle Größe entlang x.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The full size along z.</source>
        <translation>Die volle Größe entlang z.</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Mitte x</translation>
    </message>
    <message>
        <source>The aperture&apos;s offset from the axis.</source>
        <translation>Der Versatz der Öffnung gegen die Achse.</translation>
    </message>
    <message>
        <source>Centre z</source>
        <translation>Mitte z</translation>
    </message>
    <message>
        <source>Polygon file</source>
        <translation>Polygondatei</translation>
    </message>
    <message>
        <source>The count of polygons; then for each its count of corners, and x z for each corner.</source>
        <translation>Die Anzahl der Polygone; dann für jedes die Anzahl seiner Ecken und x z für jede Ecke.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>In place of a file: x and z in µm of each corner, like 0 0, 90 0, 0 50. A semicolon starts the next polygon.</source>
        <translation>Statt einer Datei: x und z jeder Ecke in µm, etwa 0 0, 90 0, 0 50. Ein Semikolon beginnt das nächste Polygon.</translation>
    </message>
    <message>
        <source>Beam stop</source>
        <translation>Strahlfänger</translation>
    </message>
    <message>
        <source>Blocks the inside of the shape, and passes the outside.</source>
        <translation>Sperrt das Innere der Form und lässt das Äußere durch.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Something of another program that Skybeam cannot run. Nothing is traced until the element is taken out of the beam.</source>
        <translation>Etwas aus einem anderen Programm, das Skybeam nicht ausführen kann. Erst wenn das Element aus dem Strahl genommen ist, wird gerechnet.</translation>
    </message>
    <message>
        <source>Needs waves</source>
        <translation>Braucht Wellen</translation>
    </message>
    <message>
        <source>The diffraction matters here, as at a Hybrid screen of OASYS, so rays alone give no result.</source>
        <translation>Hier zählt die Beugung, wie an einem Hybrid-Schirm von OASYS; Strahlen allein geben daher kein Ergebnis.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Puts a foil across the beam.</source>
        <translation>Setzt eine Folie in den Strahl.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The foil&apos;s thickness.</source>
        <translation>Die Dicke der Folie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Your own name for the element.</source>
        <translation>Ihr eigener Name für das Element.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What the element is.</source>
        <translation>Was das Element ist.</translation>
    </message>
    <message>
        <source>In the beam</source>
        <translation>Im Strahl</translation>
    </message>
    <message>
        <source>An element that is out of the beam leaves only its length.</source>
        <translation>Von einem Element außerhalb des Strahls bleibt nur seine Länge.</translation>
    </message>
    <message>
        <source>From the previous image plane to the pole, or to the middle of a pair.</source>
        <translation>Von der vorigen Bildebene zum Pol oder zur Mitte eines Paars.</translation>
    </message>
    <message>
        <source>Image distance</source>
        <translation>Bildabstand</translation>
    </message>
    <message>
        <source>From the pole, or the middle of a pair, to the plane where the beam is shown and handed on.</source>
        <translation>Vom Pol oder der Mitte eines Paars zur Ebene, in der der Strahl gezeigt und weitergegeben wird.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientierung</translation>
    </message>
    <message>
        <source>The turn about the beam from the previous element: 0 deflects towards +z, 90 towards -x. It turns x and z for all that follows.</source>
        <translation>Die Drehung um den Strahl gegenüber dem vorigen Element: 0 lenkt nach +z ab, 90 nach -x. Sie dreht x und z für alles Folgende.</translation>
    </message>
    <message>
        <source>Grazing angle</source>
        <translation>Glanzwinkel</translation>
    </message>
    <message>
        <source>Between the incoming axis and the surface. Tuning replaces it.</source>
        <translation>Zwischen der einfallenden Achse und der Oberfläche. Eine Abstimmung ersetzt ihn.</translation>
    </message>
    <message>
        <source>Other exit angle</source>
        <translation>Eigener Ausfall</translation>
    </message>
    <message>
        <source>The outgoing axis has a grazing angle of its own.</source>
        <translation>Die ausfallende Achse hat einen eigenen Glanzwinkel.</translation>
    </message>
    <message>
        <source>Exit angle</source>
        <translation>Ausfallswinkel</translation>
    </message>
    <message>
        <source>Between the outgoing axis and the surface.</source>
        <translation>Zwischen der ausfallenden Achse und der Oberfläche.</translation>
    </message>
    <message>
        <source>Incidence</source>
        <translation>Einfall</translation>
    </message>
    <message>
        <source>Between the incoming axis and the normal.</source>
        <translation>Zwischen der einfallenden Achse und der Normalen.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Between the outgoing axis and the normal; 180 goes straight through.</source>
        <translation>Zwischen der ausfallenden Achse und der Normalen; 180 geht gerade hindurch.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Polabstand</translation>
    </message>
    <message>
        <source>Between the two poles, along the beam.</source>
        <translation>Zwischen den beiden Polen, entlang des Strahls.</translation>
    </message>
    <message>
        <source>Second angle</source>
        <translation>Zweiter Winkel</translation>
    </message>
    <message>
        <source>The second mirror&apos;s grazing angle.</source>
        <translation>Der Glanzwinkel des zweiten Spiegels.</translation>
    </message>
    <message>
        <source>Second length</source>
        <translation>Zweite Länge</translation>
    </message>
    <message>
        <source>The second mirror&apos;s length; 0 makes it as long as the first.</source>
        <translation>Die Länge des zweiten Spiegels; bei 0 ist er so lang wie der erste.</translation>
    </message>
    <message>
        <source>Elliptical</source>
        <translation>Elliptisch</translation>
    </message>
    <message>
        <source>Elliptical cylinders, or else circular ones.</source>
        <translation>Elliptische Zylinder, sonst Kreiszylinder.</translation>
    </message>
    <message>
        <source>Object at</source>
        <translation>Objekt bei</translation>
    </message>
    <message>
        <source>From the first focus to the middle of the pair; 0 takes the distance.</source>
        <translation>Vom ersten Fokus zur Mitte des Paars; bei 0 gilt der Abstand.</translation>
    </message>
    <message>
        <source>Focus at</source>
        <translation>Fokus bei</translation>
    </message>
    <message>
        <source>From the middle of the pair to its focus; 0 takes the image distance.</source>
        <translation>Von der Mitte des Paars zu seinem Fokus; bei 0 gilt der Bildabstand.</translation>
    </message>
    <message>
        <source>Turns this surface alone, clockwise about its own x.</source>
        <translation>Dreht nur diese Oberfläche, im Uhrzeigersinn um ihre eigene x-Achse.</translation>
    </message>
    <message>
        <source>First pitch error</source>
        <translation>1. Nickfehler</translation>
    </message>
    <message>
        <source>Second pitch error</source>
        <translation>2. Nickfehler</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>Nickfehler</translation>
    </message>
    <message>
        <source>A clockwise turn about x. The axis stays; several surfaces turn as one body about the first.</source>
        <translation>Eine Drehung im Uhrzeigersinn um x (Pitch). Die Achse bleibt; mehrere Oberflächen drehen sich als ein Körper um die erste.</translation>
    </message>
    <message>
        <source>Roll error</source>
        <translation>Rollfehler</translation>
    </message>
    <message>
        <source>A clockwise turn about y, which lies along the surface.</source>
        <translation>Eine Drehung im Uhrzeigersinn um y (Roll); y verläuft entlang der Oberfläche.</translation>
    </message>
    <message>
        <source>Yaw error</source>
        <translation>Gierfehler</translation>
    </message>
    <message>
        <source>A clockwise turn about the normal.</source>
        <translation>Eine Drehung im Uhrzeigersinn um die Normale (Yaw).</translation>
    </message>
    <message>
        <source>Offset x</source>
        <translation>Versatz x</translation>
    </message>
    <message>
        <source>A shift across the beam.</source>
        <translation>Eine Verschiebung quer zum Strahl.</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>Versatz y</translation>
    </message>
    <message>
        <source>A shift along the surface.</source>
        <translation>Eine Verschiebung entlang der Oberfläche.</translation>
    </message>
    <message>
        <source>Offset z</source>
        <translation>Versatz z</translation>
    </message>
    <message>
        <source>A shift along the normal.</source>
        <translation>Eine Verschiebung entlang der Normalen.</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>Linsen</translation>
    </message>
    <message>
        <source>The count of lenses, each with two surfaces.</source>
        <translation>Die Anzahl der Linsen mit je zwei Oberflächen.</translation>
    </message>
    <message>
        <source>The figure of each surface.</source>
        <translation>Die Form jeder Oberfläche.</translation>
    </message>
    <message>
        <source>Parabolic</source>
        <translation>Parabolisch</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>Sphärisch</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Focuses</source>
        <translation>Fokussiert</translation>
    </message>
    <message>
        <source>A cylindrical lens focuses in one plane.</source>
        <translation>Eine Zylinderlinse fokussiert in einer Ebene.</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Zweiachsig</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>Entlang z</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>Entlang x</translation>
    </message>
    <message>
        <source>Apex radius</source>
        <translation>Scheitelradius</translation>
    </message>
    <message>
        <source>The radius of curvature on the axis.</source>
        <translation>Der Krümmungsradius auf der Achse.</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Stegdicke</translation>
    </message>
    <message>
        <source>A lens&apos;s thickness on the axis.</source>
        <translation>Die Dicke einer Linse auf der Achse.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>The length that each lens takes up, beyond the two distances.</source>
        <translation>Die Länge, die jede Linse zusätzlich zu den beiden Abständen einnimmt.</translation>
    </message>
    <message>
        <source>The aperture; 0 is unlimited.</source>
        <translation>Die Apertur; 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Empty slots</source>
        <translation>Leere Plätze</translation>
    </message>
    <message>
        <source>Each adds one pitch after the stack.</source>
        <translation>Jeder fügt hinter dem Stapel eine Teilung hinzu.</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>Konvex</translation>
    </message>
    <message>
        <source>Thickest on the axis, which spreads X-rays.</source>
        <translation>Auf der Achse am dicksten, was Röntgenstrahlen zerstreut.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>The aperture is a square as wide as the diameter.</source>
        <translation>Die Öffnung ist ein Quadrat, so breit wie der Durchmesser.</translation>
    </message>
    <message>
        <source>Keep focal length</source>
        <translation>Brennweite halten</translation>
    </message>
    <message>
        <source>Sets the count of lenses that comes nearest to it at the photon energy of the source; 0 keeps the count as typed.</source>
        <translation>Wählt die Linsenzahl, die ihr bei der Photonenenergie der Quelle am nächsten kommt; 0 lässt die Zahl wie eingegeben.</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>The count of cartridges, each of which can be moved into the beam.</source>
        <translation>Die Anzahl der Kassetten, die sich einzeln in den Strahl fahren lassen.</translation>
    </message>
    <message>
        <source>Focal length x</source>
        <translation>Brennweite x</translation>
    </message>
    <message>
        <source>0 does not focus.</source>
        <translation>0 fokussiert nicht.</translation>
    </message>
    <message>
        <source>Focal length z</source>
        <translation>Brennweite z</translation>
    </message>
    <message>
        <source>Material before</source>
        <translation>Material davor</translation>
    </message>
    <message>
        <source>Material after</source>
        <translation>Material dahinter</translation>
    </message>
    <message>
        <source>Beam azimuth</source>
        <translation>Strahlazimut</translation>
    </message>
    <message>
        <source>Turns the incoming beam about the normal.</source>
        <translation>Dreht den einfallenden Strahl um die Normale.</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Schirme</translation>
    </message>
    <message>
        <source>The count of further apertures and foils before and after the element.</source>
        <translation>Die Anzahl weiterer Blenden und Folien vor und hinter dem Element.</translation>
    </message>
    <message>
        <source>Image slit</source>
        <translation>Bildspalt</translation>
    </message>
    <message>
        <source>Puts a slit in the image plane.</source>
        <translation>Setzt einen Spalt in die Bildebene.</translation>
    </message>
    <message>
        <source>Move the beam</source>
        <translation>Strahl versetzen</translation>
    </message>
    <message>
        <source>Displaces the incoming beam, as SHADOW&apos;s source movement does.</source>
        <translation>Verschiebt den einfallenden Strahl, wie die Quellbewegung in SHADOW.</translation>
    </message>
    <message>
        <source>Slit width</source>
        <translation>Spaltbreite</translation>
    </message>
    <message>
        <source>From the source along the beam, to the pole, the middle of a pair or the start of a stack. Giving one fixes the place.</source>
        <translation>Von der Quelle entlang des Strahls bis zum Pol, zur Mitte eines Paars oder zum Anfang eines Stapels. Eine Eingabe legt den Ort fest.</translation>
    </message>
    <message>
        <source>Fixed place</source>
        <translation>Fester Ort</translation>
    </message>
    <message>
        <source>The element stays at its position, whatever happens before it. Otherwise it keeps its distance.</source>
        <translation>Das Element bleibt an seiner Position, was auch davor geschieht. Sonst behält es seinen Abstand.</translation>
    </message>
    <message>
        <source>Slit height</source>
        <translation>Spalthöhe</translation>
    </message>
    <message>
        <source>Slit tilt</source>
        <translation>Spaltneigung</translation>
    </message>
    <message>
        <source>From x towards z.</source>
        <translation>Von x in Richtung z.</translation>
    </message>
    <message>
        <source>In the beam&apos;s own frame.</source>
        <translation>Im Koordinatensystem des Strahls.</translation>
    </message>
    <message>
        <source>In the element&apos;s frame.</source>
        <translation>Im Koordinatensystem des Elements.</translation>
    </message>
    <message>
        <source>Beam distance</source>
        <translation>Strahlabstand</translation>
    </message>
    <message>
        <source>From the moved beam&apos;s origin to the pole.</source>
        <translation>Vom Ursprung des verschobenen Strahls zum Pol.</translation>
    </message>
    <message>
        <source>Beam incidence</source>
        <translation>Strahleinfall</translation>
    </message>
    <message>
        <source>The moved beam&apos;s angle from the normal.</source>
        <translation>Der Winkel des verschobenen Strahls zur Normalen.</translation>
    </message>
    <message>
        <source>Beam shift x</source>
        <translation>Strahlversatz x</translation>
    </message>
    <message>
        <source>Beam shift y</source>
        <translation>Strahlversatz y</translation>
    </message>
    <message>
        <source>Beam shift z</source>
        <translation>Strahlversatz z</translation>
    </message>
    <message>
        <source>Beam turn x</source>
        <translation>Strahldrehung x</translation>
    </message>
    <message>
        <source>Beam turn y</source>
        <translation>Strahldrehung y</translation>
    </message>
    <message>
        <source>Beam turn z</source>
        <translation>Strahldrehung z</translation>
    </message>
    <message>
        <source>Beam offset x</source>
        <translation>Strahl-Offset x</translation>
    </message>
    <message>
        <source>Beam offset y</source>
        <translation>Strahl-Offset y</translation>
    </message>
    <message>
        <source>Beam offset z</source>
        <translation>Strahl-Offset z</translation>
    </message>
    <message>
        <source>Optimise figure</source>
        <translation>Form optimieren</translation>
    </message>
    <message>
        <source>Optimise may change the moments, the radii, the foci or the terms of a varied ruling.</source>
        <translation>Die Optimierung darf die Momente, die Radien, die Brennpunkte oder die Terme einer variablen Teilung ändern.</translation>
    </message>
    <message>
        <source>Optimise pitch</source>
        <translation>Neigung optimieren</translation>
    </message>
    <message>
        <source>Optimise may change the pitch error of the surface, or of each surface of a pair.</source>
        <translation>Die Optimierung darf den Neigungsfehler der Fläche oder jeder Fläche eines Paars ändern.</translation>
    </message>
    <message>
        <source>Optimise position</source>
        <translation>Ort optimieren</translation>
    </message>
    <message>
        <source>Optimise may move the element along the beam, between its neighbours.</source>
        <translation>Die Optimierung darf das Element zwischen seinen Nachbarn entlang des Strahls verschieben.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Ties parameters to others, with semicolons between, like grazing_mrad = 30000 / source.energy_ev.</source>
        <translation>Bindet Parameter an andere, durch Semikolons getrennt, etwa grazing_mrad = 30000 / source.energy_ev.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>A stack that is out leaves only its length.</source>
        <translation>Von einem ausgefahrenen Stapel bleibt nur seine Länge.</translation>
    </message>
    <message>
        <source>Gap before</source>
        <translation>Lücke davor</translation>
    </message>
    <message>
        <source>From the end of the previous stack.</source>
        <translation>Vom Ende des vorigen Stapels.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>The screen stands before the element, or else after it.</source>
        <translation>Der Schirm steht vor dem Element, sonst dahinter.</translation>
    </message>
    <message>
        <source>From the pole, along the axis.</source>
        <translation>Vom Pol, entlang der Achse.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Source of branch %1</source>
        <translation>Quelle von Zweig %1</translation>
    </message>
    <message>
        <source>%1: the height map does not cover the surface, and rays that land beside it are lost</source>
        <translation>%1: Die Höhenkarte deckt die Oberfläche nicht ab, und Strahlen, die daneben auftreffen, gehen verloren</translation>
    </message>
    <message>
        <source>this project belongs to the workspace &apos;%1&apos;; give one of a beamline</source>
        <translation>dieses Projekt gehört zum Arbeitsbereich „%1“; geben Sie das einer Beamline an</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is not a height map; give at least 4 rising positions along each axis</source>
        <translation>das Array &apos;%1&apos; ist keine Höhenkarte; geben Sie je Achse mindestens 4 steigende Positionen an</translation>
    </message>
    <message>
        <source>element %1 has no surface that could take a height map; choose a mirror, grating or crystal</source>
        <translation>Element %1 hat keine Fläche für eine Höhenkarte; wählen Sie einen Spiegel, ein Gitter oder einen Kristall</translation>
    </message>
    <message>
        <source>ray %1 of the array has no energy, or its direction is not of length 1; give SHADOW&apos;s 18 columns</source>
        <translation>Strahl %1 des Arrays hat keine Energie, oder seine Richtung hat nicht die Länge 1; geben Sie die 18 Spalten von SHADOW an</translation>
    </message>
    <message>
        <source>a project that another one names cannot name a third; open this one itself</source>
        <translation>ein Projekt, auf das ein anderes verweist, kann nicht auf ein drittes verweisen; öffnen Sie dieses direkt</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>A folder of start.NN files, an OASYS workspace or script, a project or a ray file.</source>
        <translation>Ein Ordner mit start.NN-Dateien, ein Workspace oder Skript von OASYS, ein Projekt oder eine Strahldatei.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>The branch of a workspace or project, by its name or number; the first if empty.</source>
        <translation>Der Zweig eines Workspace oder Projekts, mit Name oder Nummer; ohne Angabe der erste.</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>A ray file to trace in place of the source.</source>
        <translation>Eine Strahldatei, die statt der Quelle verwendet wird.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>As SHADOW3</source>
        <translation>Wie SHADOW3</translation>
    </message>
    <message>
        <source>Repeats SHADOW3&apos;s known errors of phase, path and figure, so that rays match one by one.</source>
        <translation>Wiederholt die bekannten Fehler von SHADOW3 bei Phase, Weg und Form, sodass die Strahlen einzeln übereinstimmen.</translation>
    </message>
    <message>
        <source>Files&apos; unit</source>
        <translation>Dateieinheit</translation>
    </message>
    <message>
        <source>The length unit of ray files, height maps and polygons. A system that states one sets it.</source>
        <translation>Die Längeneinheit von Strahldateien, Höhenkarten und Polygonen. Nennt ein System eine, so gilt diese.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Of statistics and images. Automatic takes single precision where a sample of the rays shows that it suffices. Ray files always have double precision.</source>
        <translation>Der Statistiken und Bilder. Automatisch nimmt einfache Genauigkeit, wo eine Stichprobe der Strahlen zeigt, dass sie genügt. Strahldateien haben immer doppelte Genauigkeit.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Write footprints</source>
        <translation>Mit Footprints</translation>
    </message>
    <message>
        <source>Writes mirr.NN as well.</source>
        <translation>Schreibt auch mirr.NN.</translation>
    </message>
    <message>
        <source>Write screens</source>
        <translation>Mit Schirmen</translation>
    </message>
    <message>
        <source>Writes screen.NNMM as well.</source>
        <translation>Schreibt auch screen.NNMM.</translation>
    </message>
    <message>
        <source>Write the system</source>
        <translation>Mit System</translation>
    </message>
    <message>
        <source>Writes start.NN, end.NN, systemfile.dat and the material files that SHADOW3 needs.</source>
        <translation>Schreibt start.NN, end.NN, systemfile.dat und die Materialdateien, die SHADOW3 braucht.</translation>
    </message>
    <message>
        <source>The columns of the ray files that are written: 12, 13 or 18.</source>
        <translation>Die Spalten der geschriebenen Strahldateien: 12, 13 oder 18.</translation>
    </message>
    <message>
        <source>Ray output</source>
        <translation>Strahlausgabe</translation>
    </message>
    <message>
        <source>Under MPI: one set of ray files; each rank&apos;s share as star.01-1 and so on; or only histogram.fits.</source>
        <translation>Unter MPI: ein Satz Strahldateien; der Anteil jedes Rangs als star.01-1 usw.; oder nur histogram.fits.</translation>
    </message>
    <message>
        <source>Ray files</source>
        <translation>Strahldateien</translation>
    </message>
    <message>
        <source>Files for each rank</source>
        <translation>Dateien je Rang</translation>
    </message>
    <message>
        <source>Histogram only</source>
        <translation>Nur Histogramm</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>Raytracing</translation>
    </message>
    <message>
        <source>After element</source>
        <translation>Nach Element</translation>
    </message>
    <message>
        <source>Where the beam is shown and measured: 0 is the source, and -1 the end.</source>
        <translation>Wo der Strahl gezeigt und gemessen wird: 0 ist die Quelle, -1 das Ende.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>The quantity along the image&apos;s first axis.</source>
        <translation>Die Größe entlang der ersten Bildachse.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>The quantity along the image&apos;s second axis.</source>
        <translation>Die Größe entlang der zweiten Bildachse.</translation>
    </message>
    <message>
        <source>Colour by energy</source>
        <translation>Energie als Farbe</translation>
    </message>
    <message>
        <source>Shows each bin&apos;s mean energy in place of its intensity.</source>
        <translation>Zeigt die mittlere Energie jedes Bins statt seiner Intensität.</translation>
    </message>
    <message>
        <source>Further along</source>
        <translation>Strahlabwärts</translation>
    </message>
    <message>
        <source>the last frame is turned against the source&apos;s axes; turn it back to a multiple of 90° with an empty element</source>
        <translation>das letzte Bezugssystem ist gegen die Achsen der Quelle gedreht; drehen Sie es mit einem leeren Element auf ein Vielfaches von 90° zurück</translation>
    </message>
    <message>
        <source>Share of the source&apos;s light</source>
        <translation>Anteil am Licht der Quelle</translation>
    </message>
    <message>
        <source>Shows the beam this far after the image plane, or before it if negative.</source>
        <translation>Zeigt den Strahl so weit hinter der Bildebene, bei negativem Wert davor.</translation>
    </message>
    <message>
        <source>Rays shown</source>
        <translation>Gezeigte Strahlen</translation>
    </message>
    <message>
        <source>Lost rays go on as if nothing had stopped them. The figures always count good rays.</source>
        <translation>Verlorene Strahlen laufen weiter, als hätte nichts sie aufgehalten. Die Kennzahlen zählen immer die gültigen.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>Nach Intensität</translation>
    </message>
    <message>
        <source>Weights each ray by its intensity, or else counts it.</source>
        <translation>Gewichtet jeden Strahl mit seiner Intensität; sonst wird er nur gezählt.</translation>
    </message>
    <message>
        <source>Accumulate to</source>
        <translation>Sammeln bis</translation>
    </message>
    <message>
        <source>While nothing is edited, the window goes on adding rays up to this count.</source>
        <translation>Solange nichts geändert wird, fügt das Fenster Strahlen bis zu dieser Anzahl hinzu.</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>Along each axis.</source>
        <translation>Entlang jeder Achse.</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>Feste Grenzen</translation>
    </message>
    <message>
        <source>Keeps the axes as typed, or else they follow the beam.</source>
        <translation>Hält die Achsen wie eingegeben; sonst folgen sie dem Strahl.</translation>
    </message>
    <message>
        <source>What the window&apos;s Diffraction view shows. Automatic takes the detector for a source in phase, or if the detector has been placed, and otherwise the waves at the beam&apos;s own place.</source>
        <translation>Was die Ansicht Beugung zeigt. Automatisch nimmt den Detektor, wenn die Quelle in Phase ist oder der Detektor platziert wurde, und sonst die Wellen am Ort des Strahls.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Shrinks a source that is not in phase to one point and one energy, which shows the diffraction limit.</source>
        <translation>Schrumpft eine Quelle, die nicht in Phase ist, auf einen Punkt und eine Energie, was die Beugungsgrenze zeigt.</translation>
    </message>
    <message>
        <source>direct adds the wave of every ray at every pixel, and fast does that with a non-uniform FFT. auto takes the quicker for a ray file, and waves through the whole beamline wherever such a sum would be wrong.</source>
        <translation>direct addiert die Welle jedes Strahls in jedem Pixel, und fast tut das mit einer nichtuniformen FFT. auto nimmt für eine Strahlendatei das Schnellere, und Wellen durch die ganze Beamline, wo eine solche Summe falsch wäre.</translation>
    </message>
    <message>
        <source>Waves at</source>
        <translation>Wellen bei</translation>
    </message>
    <message>
        <source>The photon energy of the waves. 0 takes the middle of what the beamline passes.</source>
        <translation>Die Photonenenergie der Wellen. 0 nimmt die Mitte dessen, was die Beamline durchlässt.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The grids are refined until the widths, the peaks and the flux change by less than this share.</source>
        <translation>Die Gitter werden verfeinert, bis sich Breiten, Maxima und Fluss um weniger als diesen Anteil ändern.</translation>
    </message>
    <message>
        <source>With equal limits, they follow the source, or the first crystal.</source>
        <translation>Bei gleichen Grenzen folgen sie der Quelle oder dem ersten Kristall.</translation>
    </message>
    <message>
        <source>The element whose map is shown and saved. 0 takes the mirror, crystal or grating that absorbs most, or else the element that does.</source>
        <translation>Das Element, dessen Karte gezeigt und gespeichert wird. 0 nimmt den Spiegel, den Kristall oder das Gitter mit der größten Absorption, sonst das Element mit der größten.</translation>
    </message>
    <message>
        <source>How many rays stand for the white beam. More of them make sharper maps.</source>
        <translation>Wie viele Strahlen für den weißen Strahl stehen. Mehr davon ergeben schärfere Karten.</translation>
    </message>
    <message>
        <source>Its number. 0 takes the first grating.</source>
        <translation>Seine Nummer. 0 nimmt das erste Gitter.</translation>
    </message>
    <message>
        <source>Before the grating, or negative for a virtual object. 0 takes it from the beam that arrives.</source>
        <translation>Vor dem Gitter, oder negativ für ein virtuelles Objekt. 0 entnimmt es dem ankommenden Strahl.</translation>
    </message>
    <message>
        <source>Behind the grating. 0 takes the next slit, or else the end of the beamline.</source>
        <translation>Hinter dem Gitter. 0 nimmt den nächsten Spalt oder sonst das Ende der Beamline.</translation>
    </message>
    <message>
        <source>Optimisation and tolerances</source>
        <translation>Optimierung und Toleranzen</translation>
    </message>
    <message>
        <source>What Optimise seeks, at the place where the beam is shown. Sizes are rms, and horizontal and vertical are the laboratory&apos;s.</source>
        <translation>Was die Optimierung dort sucht, wo der Strahl gezeigt wird. Größen sind RMS-Werte; horizontal und vertikal gelten im Labor.</translation>
    </message>
    <message>
        <source>Most flux density</source>
        <translation>Größte Flussdichte</translation>
    </message>
    <message>
        <source>Smallest spot</source>
        <translation>Kleinster Fleck</translation>
    </message>
    <message>
        <source>Smallest width</source>
        <translation>Kleinste Breite</translation>
    </message>
    <message>
        <source>Smallest height</source>
        <translation>Kleinste Höhe</translation>
    </message>
    <message>
        <source>Least divergence</source>
        <translation>Kleinste Divergenz</translation>
    </message>
    <message>
        <source>Narrowest band</source>
        <translation>Schmalstes Band</translation>
    </message>
    <message>
        <source>Most flux</source>
        <translation>Größter Fluss</translation>
    </message>
    <message>
        <source>Spot may grow</source>
        <translation>Erlaubter Zuwachs</translation>
    </message>
    <message>
        <source>A tolerance lets the rms width or height grow by so much.</source>
        <translation>Eine Toleranz lässt die RMS-Breite oder -Höhe um so viel wachsen.</translation>
    </message>
    <message>
        <source>Spot may move</source>
        <translation>Erlaubter Versatz</translation>
    </message>
    <message>
        <source>A tolerance lets the centre move by this share of the rms size in that direction.</source>
        <translation>Eine Toleranz lässt die Mitte um diesen Anteil der RMS-Größe in dieser Richtung wandern.</translation>
    </message>
    <message>
        <source>Flux may fall</source>
        <translation>Erlaubter Verlust</translation>
    </message>
    <message>
        <source>A tolerance lets the flux fall by so much.</source>
        <translation>Eine Toleranz lässt den Fluss um so viel sinken.</translation>
    </message>
    <message>
        <source>In µm, µrad or eV; mm on a footprint, mrad for the grazing angle, m for the path and degrees for the phase.</source>
        <translation>In µm, µrad oder eV; mm beim Footprint, mrad beim Glanzwinkel, m beim Weg und Grad bei der Phase.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Beam image</source>
        <translation>Strahlbild</translation>
    </message>
    <message>
        <source>The first pixel. With equal limits, they follow the pattern.</source>
        <translation>Das erste Pixel. Sind beide Grenzen gleich, folgen sie dem Muster.</translation>
    </message>
    <message>
        <source>A plane&apos;s pixels stop one step before this; a line includes it.</source>
        <translation>Die Pixel einer Ebene enden einen Schritt davor; eine Linie schließt den Wert ein.</translation>
    </message>
    <message>
        <source>Coherent point</source>
        <translation>Kohärenter Punkt</translation>
    </message>
    <message>
        <source>Waves start at</source>
        <translation>Wellen ab</translation>
    </message>
    <message>
        <source>The plane in which each ray becomes a spherical wave.</source>
        <translation>Die Ebene, in der jeder Strahl zu einer Kugelwelle wird.</translation>
    </message>
    <message>
        <source>Final image plane</source>
        <translation>Letzte Bildebene</translation>
    </message>
    <message>
        <source>Last element</source>
        <translation>Letztes Element</translation>
    </message>
    <message>
        <source>Detector at</source>
        <translation>Detektor bei</translation>
    </message>
    <message>
        <source>The distance from that plane. 0 takes the image plane, or where fringes show well.</source>
        <translation>Der Abstand von dieser Ebene. Bei 0 gilt die Bildebene oder ein Ort, an dem die Streifen gut zu sehen sind.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>How many rays of a source to trace for the sum. A ray file or a grid counts whole.</source>
        <translation>Wie viele Strahlen einer Quelle für die Summe verfolgt werden. Eine Strahldatei oder ein Raster zählt ganz.</translation>
    </message>
    <message>
        <source>A plane as in FFresnel2D, or a line through the axis as in FFresnel.</source>
        <translation>Eine Ebene wie in FFresnel2D oder eine Linie durch die Achse wie in FFresnel.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>x pixels</source>
        <translation>Pixel in x</translation>
    </message>
    <message>
        <source>Along x, or along the line.</source>
        <translation>Entlang x oder entlang der Linie.</translation>
    </message>
    <message>
        <source>z pixels</source>
        <translation>Pixel in z</translation>
    </message>
    <message>
        <source>Along z.</source>
        <translation>Entlang z.</translation>
    </message>
    <message>
        <source>Line angle</source>
        <translation>Winkel der Linie</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>Direkte Summe</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>GPU threads</source>
        <translation>GPU-Threads</translation>
    </message>
    <message>
        <source>Whether a GPU&apos;s thread owns a pixel or a ray in the direct sum.</source>
        <translation>Ob ein GPU-Thread in der direkten Summe für ein Pixel oder einen Strahl zuständig ist.</translation>
    </message>
    <message>
        <source>One a pixel</source>
        <translation>Einer je Pixel</translation>
    </message>
    <message>
        <source>One a ray</source>
        <translation>Einer je Strahl</translation>
    </message>
    <message>
        <source>Override energy</source>
        <translation>Energie vorgeben</translation>
    </message>
    <message>
        <source>Gives every wave this energy; 0 keeps the rays&apos; own.</source>
        <translation>Gibt jeder Welle diese Energie; bei 0 bleibt die der Strahlen.</translation>
    </message>
    <message>
        <source>Keep lost rays</source>
        <translation>Auch verlorene</translation>
    </message>
    <message>
        <source>Rays that an aperture stopped emit as well.</source>
        <translation>Auch Strahlen, die eine Blende aufgehalten hat, senden Wellen aus.</translation>
    </message>
    <message>
        <source>Use s and p phases</source>
        <translation>s- und p-Phasen</translation>
    </message>
    <message>
        <source>Without them, only the optical path sets a wave&apos;s phase.</source>
        <translation>Ohne sie bestimmt nur der optische Weg die Phase einer Welle.</translation>
    </message>
    <message>
        <source>Diffraction</source>
        <translation>Beugung</translation>
    </message>
    <message>
        <source>The name of the open branch.</source>
        <translation>Der Name des geöffneten Zweigs.</translation>
    </message>
    <message>
        <source>The name of the branch.</source>
        <translation>Der Name des Zweigs.</translation>
    </message>
    <message>
        <source>Leaves from</source>
        <translation>Geht ab von</translation>
    </message>
    <message>
        <source>The number of an earlier branch; 1 is the open one.</source>
        <translation>Die Nummer eines früheren Zweigs; 1 ist der geöffnete.</translation>
    </message>
    <message>
        <source>The last element that the two have in common; 0 is the source, and -1 gives it its own.</source>
        <translation>Das letzte gemeinsame Element beider Zweige; 0 ist die Quelle, und -1 gibt dem Zweig eine eigene.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Before the search</source>
        <translation>Vor der Suche</translation>
    </message>
    <message>
        <source>After the search</source>
        <translation>Nach der Suche</translation>
    </message>
    <message>
        <source>Tolerance (±)</source>
        <translation>Toleranz (±)</translation>
    </message>
    <message>
        <source>By the size</source>
        <translation>Nach der Größe</translation>
    </message>
    <message>
        <source>By the centre</source>
        <translation>Nach der Mitte</translation>
    </message>
    <message>
        <source>By the flux</source>
        <translation>Nach dem Fluss</translation>
    </message>
    <message>
        <source>Tried up to</source>
        <translation>Geprüft bis</translation>
    </message>
    <message>
        <source>Move the figures, pitches and positions that are set free, until the beam is at its best.</source>
        <translation>Die freigegebenen Formen, Neigungen und Positionen ändern, bis der Strahl am besten ist.</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Width before</source>
        <translation>Breite vorher</translation>
    </message>
    <message>
        <source>Width after</source>
        <translation>Breite nachher</translation>
    </message>
    <message>
        <source>Height before</source>
        <translation>Höhe vorher</translation>
    </message>
    <message>
        <source>Height after</source>
        <translation>Höhe nachher</translation>
    </message>
    <message>
        <source>Intensity before</source>
        <translation>Intensität vorher</translation>
    </message>
    <message>
        <source>Intensity after</source>
        <translation>Intensität nachher</translation>
    </message>
    <message>
        <source>Find how much of each error of alignment, figure and slope the beam bears.</source>
        <translation>Finden, wie viel von jedem Justage-, Form- und Tangentenfehler der Strahl verträgt.</translation>
    </message>
    <message>
        <source>Save Tolerances…</source>
        <translation>Toleranzen speichern…</translation>
    </message>
    <message>
        <source>A number of the source or an element, by its name in a project, such as element2.pitch_urad.</source>
        <translation>Ein Zahlenwert der Quelle oder eines Elements, mit seinem Namen im Projekt, etwa element2.pitch_urad.</translation>
    </message>
    <message>
        <source>The first value, in the parameter&apos;s unit.</source>
        <translation>Der erste Wert, in der Einheit des Parameters.</translation>
    </message>
    <message>
        <source>The last value.</source>
        <translation>Der letzte Wert.</translation>
    </message>
    <message>
        <source>How many values, both ends included.</source>
        <translation>Wie viele Werte, beide Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Rays a point</source>
        <translation>Strahlen je Punkt</translation>
    </message>
    <message>
        <source>How many rays to trace for each value.</source>
        <translation>Wie viele Strahlen für jeden Wert verfolgt werden.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>What emits the rays.</source>
        <translation>Was die Strahlen aussendet.</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>Geometrisch</translation>
    </message>
    <message>
        <source>Gaussian undulator</source>
        <translation>Gauß-Undulator</translation>
    </message>
    <message>
        <source>Bending magnet</source>
        <translation>Ablenkmagnet</translation>
    </message>
    <message>
        <source>Wiggler</source>
        <translation>Wiggler</translation>
    </message>
    <message>
        <source>Computed undulator</source>
        <translation>Undulator (ber.)</translation>
    </message>
    <message>
        <source>Undulator file</source>
        <translation>Undulatordatei</translation>
    </message>
    <message>
        <source>Ray file</source>
        <translation>Strahldatei</translation>
    </message>
    <message>
        <source>How many rays to trace. A full grid has its own count.</source>
        <translation>Wie viele Strahlen verfolgt werden. Ein volles Raster hat seine eigene Anzahl.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same rays.</source>
        <translation>Derselbe Seed ergibt dieselben Strahlen.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The rays, the undulator&apos;s distributions, or a wiggler&apos;s trajectory, table of y in m and B in T, or table of harmonics and their B in T.</source>
        <translation>Die Strahlen, die Verteilungen des Undulators oder, beim Wiggler, die Trajektorie, eine Tabelle mit y in m und B in T oder eine Tabelle der Harmonischen mit ihrem B in T.</translation>
    </message>
    <message>
        <source>Photon energy</source>
        <translation>Photonenenergie</translation>
    </message>
    <message>
        <source>The centre of the band.</source>
        <translation>Die Mitte des Bandes.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>The full width of the band; 0 gives one line.</source>
        <translation>Die volle Breite des Bandes; 0 ergibt eine einzelne Linie.</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>The photons that the source emits within its band, which give flux and power downstream; 0 if unknown.</source>
        <translation>Die Photonen, die die Quelle in ihrem Band aussendet; daraus folgen Fluss und Leistung strahlabwärts. 0, falls unbekannt.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The source&apos;s cross-section.</source>
        <translation>Der Querschnitt der Quelle.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Size x, rms</source>
        <translation>Größe x, rms</translation>
    </message>
    <message>
        <source>The horizontal size.</source>
        <translation>Die horizontale Größe.</translation>
    </message>
    <message>
        <source>Size z, rms</source>
        <translation>Größe z, rms</translation>
    </message>
    <message>
        <source>The vertical size.</source>
        <translation>Die vertikale Größe.</translation>
    </message>
    <message>
        <source>The full horizontal size.</source>
        <translation>Die volle horizontale Größe.</translation>
    </message>
    <message>
        <source>The full vertical size.</source>
        <translation>Die volle vertikale Größe.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How the source extends along the beam.</source>
        <translation>Wie die Quelle entlang des Strahls ausgedehnt ist.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichförmig</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The full length if uniform, the rms length if Gaussian.</source>
        <translation>Bei uniformer Verteilung die volle Länge, bei Gauß-Verteilung die rms-Länge.</translation>
    </message>
    <message>
        <source>A limit on the angle from the axis.</source>
        <translation>Eine Grenze für den Winkel zur Achse.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>How directions are distributed.</source>
        <translation>Wie die Richtungen verteilt sind.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Divergence x, rms</source>
        <translation>Divergenz x, rms</translation>
    </message>
    <message>
        <source>The horizontal divergence.</source>
        <translation>Die horizontale Divergenz.</translation>
    </message>
    <message>
        <source>Divergence z, rms</source>
        <translation>Divergenz z, rms</translation>
    </message>
    <message>
        <source>The vertical divergence.</source>
        <translation>Die vertikale Divergenz.</translation>
    </message>
    <message>
        <source>Limit x angles</source>
        <translation>Grenzen x-Winkel</translation>
    </message>
    <message>
        <source>Cuts the horizontal Gaussian off.</source>
        <translation>Schneidet die horizontale Gauß-Verteilung ab.</translation>
    </message>
    <message>
        <source>x angle from</source>
        <translation>x-Winkel von</translation>
    </message>
    <message>
        <source>x angle to</source>
        <translation>x-Winkel bis</translation>
    </message>
    <message>
        <source>Limit z angles</source>
        <translation>Grenzen z-Winkel</translation>
    </message>
    <message>
        <source>Cuts the vertical Gaussian off.</source>
        <translation>Schneidet die vertikale Gauß-Verteilung ab.</translation>
    </message>
    <message>
        <source>z angle from</source>
        <translation>z-Winkel von</translation>
    </message>
    <message>
        <source>z angle to</source>
        <translation>z-Winkel bis</translation>
    </message>
    <message>
        <source>Inner half angle</source>
        <translation>Halbwinkel innen</translation>
    </message>
    <message>
        <source>Outer half angle</source>
        <translation>Halbwinkel außen</translation>
    </message>
    <message>
        <source>In phase</source>
        <translation>In Phase</translation>
    </message>
    <message>
        <source>Starts every ray with the same phase.</source>
        <translation>Startet jeden Strahl mit derselben Phase.</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarisation</translation>
    </message>
    <message>
        <source>The amplitude share As / (As + Ap): 1 is horizontal, 0 vertical.</source>
        <translation>Der Amplitudenanteil As / (As + Ap): 1 ist horizontal, 0 vertikal.</translation>
    </message>
    <message>
        <source>Phase of p</source>
        <translation>Phase von p</translation>
    </message>
    <message>
        <source>The p phase less the s phase; 90 with a share of 0.5 is circular.</source>
        <translation>Die p-Phase minus die s-Phase; 90 bei einem Anteil von 0,5 ist zirkular.</translation>
    </message>
    <message>
        <source>Spectral lines</source>
        <translation>Spektrallinien</translation>
    </message>
    <message>
        <source>Energies in eV that replace the band, each with an optional weight: 8048:2 8028:1.</source>
        <translation>Energien in eV, die das Band ersetzen, wahlweise je mit einem Gewicht: 8048:2 8028:1.</translation>
    </message>
    <message>
        <source>Line width, rms</source>
        <translation>Linienbreite, rms</translation>
    </message>
    <message>
        <source>Makes the spectrum within the band a Gaussian; 0 leaves it flat.</source>
        <translation>Macht das Spektrum im Band gaußförmig; bei 0 bleibt es flach.</translation>
    </message>
    <message>
        <source>Line peak</source>
        <translation>Linienmitte</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s centre; 0 takes the band&apos;s.</source>
        <translation>Die Mitte der Gauß-Kurve; bei 0 gilt die des Bandes.</translation>
    </message>
    <message>
        <source>Spectrum file</source>
        <translation>Spektrumdatei</translation>
    </message>
    <message>
        <source>A table of energies in eV and photons per eV, which replaces the band.</source>
        <translation>Eine Tabelle mit Energien in eV und Photonen pro eV, die das Band ersetzt.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Abtastung</translation>
    </message>
    <message>
        <source>A grid in angle needs flat angles. A Gaussian size stays random.</source>
        <translation>Ein Winkelraster braucht eine flache Winkelverteilung. Eine gaußförmige Größe bleibt zufällig.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Grid in space</source>
        <translation>Ortsraster</translation>
    </message>
    <message>
        <source>Grid in angle</source>
        <translation>Winkelraster</translation>
    </message>
    <message>
        <source>Evenly spaced values, both ends included.</source>
        <translation>Werte in gleichen Abständen, beide Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Points in x</source>
        <translation>Punkte in x</translation>
    </message>
    <message>
        <source>Points in y</source>
        <translation>Punkte in y</translation>
    </message>
    <message>
        <source>Points in z</source>
        <translation>Punkte in z</translation>
    </message>
    <message>
        <source>Angles in x</source>
        <translation>Winkel in x</translation>
    </message>
    <message>
        <source>Angles in z</source>
        <translation>Winkel in z</translation>
    </message>
    <message>
        <source>The lowest photon energy. A trajectory file has its own.</source>
        <translation>Die niedrigste Photonenenergie. Eine Trajektoriendatei hat ihre eigene.</translation>
    </message>
    <message>
        <source>Orbit radius</source>
        <translation>Bahnradius</translation>
    </message>
    <message>
        <source>Positive if the electrons turn towards +x.</source>
        <translation>Positiv, wenn die Elektronen nach +x abgelenkt werden.</translation>
    </message>
    <message>
        <source>Fan from</source>
        <translation>Fächer von</translation>
    </message>
    <message>
        <source>Where the arc starts.</source>
        <translation>Wo der Bogen beginnt.</translation>
    </message>
    <message>
        <source>Fan to</source>
        <translation>Fächer bis</translation>
    </message>
    <message>
        <source>Where the arc ends.</source>
        <translation>Wo der Bogen endet.</translation>
    </message>
    <message>
        <source>Elevation from</source>
        <translation>Elevation von</translation>
    </message>
    <message>
        <source>Lower rays are drawn again.</source>
        <translation>Tiefere Strahlen werden neu ausgewürfelt.</translation>
    </message>
    <message>
        <source>Elevation to</source>
        <translation>Elevation bis</translation>
    </message>
    <message>
        <source>Higher rays are drawn again.</source>
        <translation>Höhere Strahlen werden neu ausgewürfelt.</translation>
    </message>
    <message>
        <source>Undulator length</source>
        <translation>Undulatorlänge</translation>
    </message>
    <message>
        <source>Sets the size and divergence of one electron&apos;s light.</source>
        <translation>Bestimmt Größe und Divergenz des Lichts eines einzelnen Elektrons.</translation>
    </message>
    <message>
        <source>The odd harmonic that is tuned to the photon energy. With it, the flux and the power follow from the period and the ring; with 0, the flux is as typed.</source>
        <translation>Die ungerade Harmonische, die auf die Photonenenergie abgestimmt ist. Mit ihr folgen Fluss und Leistung aus Periode und Ring; bei 0 gilt der eingegebene Fluss.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Where the electrons&apos; path comes from.</source>
        <translation>Woraus sich die Bahn der Elektronen ergibt.</translation>
    </message>
    <message>
        <source>K and period</source>
        <translation>K und Periode</translation>
    </message>
    <message>
        <source>Field table</source>
        <translation>Feldtabelle</translation>
    </message>
    <message>
        <source>SHADOW trajectory</source>
        <translation>SHADOW-Bahn</translation>
    </message>
    <message>
        <source>Field harmonics</source>
        <translation>Feldharmonische</translation>
    </message>
    <message>
        <source>Field&apos;s points</source>
        <translation>Feldpunkte</translation>
    </message>
    <message>
        <source>In place of a file: y in m and B in T of each point, like -0.1 0, 0 1.2, 0.1 0.</source>
        <translation>Statt einer Datei: y in m und B in T für jeden Punkt, etwa -0.1 0, 0 1.2, 0.1 0.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>The deflection parameter of a sinusoidal field.</source>
        <translation>Der Ablenkparameter eines sinusförmigen Feldes.</translation>
    </message>
    <message>
        <source>The length of one period of a sinusoidal field.</source>
        <translation>Die Länge einer Periode eines sinusförmigen Feldes.</translation>
    </message>
    <message>
        <source>the nights have too few points for a Fourier series, and are too few for a survey; add points, or lower the order</source>
        <translation>die Nächte haben zu wenige Punkte für eine Fourier-Reihe und sind zu wenige für eine Durchmusterung; fügen Sie Punkte hinzu oder senken Sie die Ordnung</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>harmonic</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>Error, h</source>
        <translation>Fehler, h</translation>
    </message>
    <message>
        <source>Residual, mag</source>
        <translation>Residuum, mag</translation>
    </message>
    <message>
        <source>Δχ²</source>
        <translation>Δχ²</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>Fourier series</source>
        <translation>Fourier-Reihe</translation>
    </message>
    <message>
        <source>no single period fits, but %1 and %2 hours do together, so the body seems to tumble; sums and differences of their frequencies may be the true ones</source>
        <translation>keine einzelne Periode passt, aber %1 und %2 Stunden zusammen; der Körper scheint zu taumeln, und Summen und Differenzen der Frequenzen können die wahren sein</translation>
    </message>
    <message>
        <source>no single period fits, but the sum of curves of %1 and %2 hours does, as for a binary; the second may be twice as long</source>
        <translation>keine einzelne Periode passt, aber die Summe von Kurven mit %1 und %2 Stunden, wie bei einem Doppelasteroiden; die zweite kann doppelt so lang sein</translation>
    </message>
    <message>
        <source>only %1 of the %2 points lie in nights that are dense enough for a Fourier series; &apos;invert&apos; uses all</source>
        <translation>nur %1 der %2 Punkte liegen in Nächten, die für eine Fourier-Reihe dicht genug sind; &apos;invert&apos; nutzt alle</translation>
    </message>
    <message>
        <source>the lightcurves vary by little more than their noise, and show no period; more precise or longer nights are needed</source>
        <translation>die Lichtkurven schwanken kaum stärker als ihr Rauschen und zeigen keine Periode; genauere oder längere Nächte sind nötig</translation>
    </message>
    <message>
        <source>other periods fit about as well as the first; longer nights, or nights from another longitude, would tell them apart</source>
        <translation>andere Perioden passen etwa so gut wie die erste; längere Nächte oder Nächte von einer anderen geografischen Länge würden sie unterscheiden</translation>
    </message>
    <message>
        <source>Ranks the rotation periods that lightcurves allow.</source>
        <translation>Ordnet die Rotationsperioden, die Lichtkurven zulassen.</translation>
    </message>
    <message>
        <source>A folder for periods.csv, periodogram.csv and phased.csv.</source>
        <translation>Ein Ordner für periods.csv, periodogram.csv und phased.csv.</translation>
    </message>
    <message>
        <source>Find Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Phased lightcurve</source>
        <translation>Gefaltete Lichtkurve</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Save Periods…</source>
        <translation>Perioden speichern…</translation>
    </message>
    <message>
        <source>How often the sinusoid, or the field table, repeats.</source>
        <translation>Wie oft sich der Sinus oder die Feldtabelle wiederholt.</translation>
    </message>
    <message>
        <source>K, horizontal field</source>
        <translation>K, horizontales Feld</translation>
    </message>
    <message>
        <source>That of a horizontal field a quarter period behind the vertical one: 0 is planar, and K itself is helical.</source>
        <translation>Das eines horizontalen Felds, das dem vertikalen um eine Viertelperiode nachläuft: 0 ist planar, und K selbst ist helikal.</translation>
    </message>
    <message>
        <source>Half aperture</source>
        <translation>Halbe Apertur</translation>
    </message>
    <message>
        <source>Photon size</source>
        <translation>Mit Lichtgröße</translation>
    </message>
    <message>
        <source>Adds the Gaussian size of one electron&apos;s light to that of the electron beam.</source>
        <translation>Fügt die gaußförmige Quellgröße des Lichts eines Elektrons zu der des Elektronenstrahls hinzu.</translation>
    </message>
    <message>
        <source>Back-propagate</source>
        <translation>Rückpropagieren</translation>
    </message>
    <message>
        <source>Takes that size from the far field, carried back to the undulator&apos;s middle, in place of a Gaussian.</source>
        <translation>Nimmt diese Größe statt aus einer Gaußkurve aus dem Fernfeld, das zur Mitte des Undulators zurückgeführt wird.</translation>
    </message>
    <message>
        <source>Tune up to K</source>
        <translation>Abstimmen bis K</translation>
    </message>
    <message>
        <source>Sets K, up to this, so that the odd harmonic with the most flux lies at the photon energy; 0 keeps K as typed.</source>
        <translation>Stellt K bis zu diesem Wert so ein, dass die ungerade Harmonische mit dem größten Fluss bei der Photonenenergie liegt; 0 lässt K wie eingegeben.</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Weiche Ränder</translation>
    </message>
    <message>
        <source>The light of each point of the arc opens horizontally as it does vertically, as in shadow4.</source>
        <translation>Das Licht jedes Bogenpunkts öffnet sich horizontal wie vertikal, wie in shadow4.</translation>
    </message>
    <message>
        <source>Reverse the field</source>
        <translation>Feld umkehren</translation>
    </message>
    <message>
        <source>Mirrors the orbit. With K and a period, this gives the orbit of shadow4.</source>
        <translation>Spiegelt die Bahn. Mit K und einer Periode ergibt das die Bahn von shadow4.</translation>
    </message>
    <message>
        <source>At the entry</source>
        <translation>Am Eintritt</translation>
    </message>
    <message>
        <source>Mid-range</source>
        <translation>Bereichsmitte</translation>
    </message>
    <message>
        <source>At its least</source>
        <translation>Am Minimum</translation>
    </message>
    <message>
        <source>At its greatest</source>
        <translation>Am Maximum</translation>
    </message>
    <message>
        <source>At y = 0</source>
        <translation>Bei y = 0</translation>
    </message>
    <message>
        <source>Typed shift</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>Orbit angle is 0</source>
        <translation>Bahnwinkel ist 0</translation>
    </message>
    <message>
        <source>Where the orbit runs along the axis.</source>
        <translation>Wo die Bahn parallel zur Achse verläuft.</translation>
    </message>
    <message>
        <source>Orbit x is 0</source>
        <translation>Bahn-x ist 0</translation>
    </message>
    <message>
        <source>Where the orbit crosses the axis.</source>
        <translation>Wo die Bahn die Achse kreuzt.</translation>
    </message>
    <message>
        <source>Orbit angle</source>
        <translation>Bahnwinkel</translation>
    </message>
    <message>
        <source>The orbit&apos;s angle at the entry.</source>
        <translation>Der Winkel der Bahn am Eintritt.</translation>
    </message>
    <message>
        <source>Orbit shift</source>
        <translation>Bahnversatz</translation>
    </message>
    <message>
        <source>Moves the orbit along x.</source>
        <translation>Verschiebt die Bahn entlang x.</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Akzeptanz</translation>
    </message>
    <message>
        <source>Rays outside it are drawn again, so that none is wasted. The flux allows for them.</source>
        <translation>Strahlen außerhalb werden neu ausgewürfelt, damit keiner vergeudet wird. Der Fluss berücksichtigt sie.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>A slit</source>
        <translation>Ein Spalt</translation>
    </message>
    <message>
        <source>Accept x from</source>
        <translation>Akzeptanz x von</translation>
    </message>
    <message>
        <source>Accept x to</source>
        <translation>Akzeptanz x bis</translation>
    </message>
    <message>
        <source>Accept z from</source>
        <translation>Akzeptanz z von</translation>
    </message>
    <message>
        <source>Accept z to</source>
        <translation>Akzeptanz z bis</translation>
    </message>
    <message>
        <source>Slit at</source>
        <translation>Spalt bei</translation>
    </message>
    <message>
        <source>Its distance from the source.</source>
        <translation>Sein Abstand von der Quelle.</translation>
    </message>
    <message>
        <source>An edge of the slit.</source>
        <translation>Eine Kante des Spalts.</translation>
    </message>
    <message>
        <source>Ring energy</source>
        <translation>Ringenergie</translation>
    </message>
    <message>
        <source>The electrons&apos; energy.</source>
        <translation>Die Energie der Elektronen.</translation>
    </message>
    <message>
        <source>Ring current</source>
        <translation>Ringstrom</translation>
    </message>
    <message>
        <source>Scales flux and power.</source>
        <translation>Skaliert Fluss und Leistung.</translation>
    </message>
    <message>
        <source>Energy spread</source>
        <translation>Energiebreite</translation>
    </message>
    <message>
        <source>The electrons&apos; relative rms spread of energy. Storage rings have about 0.001.</source>
        <translation>Die relative rms-Energiebreite der Elektronen. Speicherringe haben etwa 0,001.</translation>
    </message>
    <message>
        <source>Electron size x</source>
        <translation>e-Strahlgröße x</translation>
    </message>
    <message>
        <source>The rms size at the waist.</source>
        <translation>Die rms-Größe in der Taille.</translation>
    </message>
    <message>
        <source>Electron size z</source>
        <translation>e-Strahlgröße z</translation>
    </message>
    <message>
        <source>Electron angle x</source>
        <translation>e-Divergenz x</translation>
    </message>
    <message>
        <source>The rms divergence: the emittance over the size.</source>
        <translation>Die rms-Divergenz: die Emittanz geteilt durch die Größe.</translation>
    </message>
    <message>
        <source>Electron angle z</source>
        <translation>e-Divergenz z</translation>
    </message>
    <message>
        <source>From x waist</source>
        <translation>Ab x-Taille</translation>
    </message>
    <message>
        <source>How far the device&apos;s centre lies after the electron waist.</source>
        <translation>Wie weit die Mitte des Magneten hinter der Taille des Elektronenstrahls liegt.</translation>
    </message>
    <message>
        <source>From z waist</source>
        <translation>Ab z-Taille</translation>
    </message>
    <message>
        <source>there is no map of element %1, as the power is known for %2; choose one of them</source>
        <translation>es gibt keine Karte von Element %1, da die Leistung für %2 bekannt ist; wählen Sie eines davon</translation>
    </message>
    <message>
        <source>this source has no absolute flux, and so no power; type its flux, or choose an undulator, a wiggler or a bending magnet</source>
        <translation>diese Quelle hat keinen absoluten Fluss und daher keine Leistung; geben Sie ihren Fluss ein oder wählen Sie einen Undulator, einen Wiggler oder einen Ablenkmagneten</translation>
    </message>
    <message>
        <source>Absorbed, W</source>
        <translation>Absorbiert, W</translation>
    </message>
    <message>
        <source>Passed, W</source>
        <translation>Durchgelassen, W</translation>
    </message>
    <message>
        <source>Peak, W/mm²</source>
        <translation>Spitze, W/mm²</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>no element takes any power, so there is no map; add one</source>
        <translation>kein Element nimmt Leistung auf, daher gibt es keine Karte; fügen Sie eines hinzu</translation>
    </message>
    <message>
        <source>Brilliance</source>
        <translation>Brillanz</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Compute the flux against the photon energy at the end of a beamline.</source>
        <translation>Den Fluss über der Photonenenergie am Ende einer Beamline berechnen.</translation>
    </message>
    <message>
        <source>Peak at</source>
        <translation>Maximum bei</translation>
    </message>
    <message>
        <source>Peak flux</source>
        <translation>Höchster Fluss</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>FWHM</translation>
    </message>
    <message>
        <source>Save Spectrum…</source>
        <translation>Spektrum speichern…</translation>
    </message>
    <message>
        <source>Find the watts that each element takes from the white beam, and map them.</source>
        <translation>Die Leistung bestimmen und kartieren, die jedes Element dem weißen Strahl entnimmt.</translation>
    </message>
    <message>
        <source>One element&apos;s map, as a CSV table of points.</source>
        <translation>Die Karte eines Elements als CSV-Tabelle von Punkten.</translation>
    </message>
    <message>
        <source>Heat load</source>
        <translation>Wärmelast</translation>
    </message>
    <message>
        <source>Absorbed power</source>
        <translation>Absorbierte Leistung</translation>
    </message>
    <message>
        <source>Spectrum after each element</source>
        <translation>Spektrum nach jedem Element</translation>
    </message>
    <message>
        <source>Map of element</source>
        <translation>Karte von Element</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Absorbiert</translation>
    </message>
    <message>
        <source>Save Power Map…</source>
        <translation>Leistungskarte speichern…</translation>
    </message>
    <message>
        <source>Compute an undulator&apos;s flux and brilliance as its gap opens.</source>
        <translation>Fluss und Brillanz eines Undulators beim Öffnen seines Gaps berechnen.</translation>
    </message>
    <message>
        <source>Tuning curves</source>
        <translation>Abstimmkurven</translation>
    </message>
    <message>
        <source>Save Tuning Curves…</source>
        <translation>Abstimmkurven speichern…</translation>
    </message>
    <message>
        <source>The figure of the surface.</source>
        <translation>Die Form der Oberfläche.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Toroid</source>
        <translation>Toroid</translation>
    </message>
    <message>
        <source>Paraboloid</source>
        <translation>Paraboloid</translation>
    </message>
    <message>
        <source>Hyperboloid</source>
        <translation>Hyperboloid</translation>
    </message>
    <message>
        <source>Conic coefficients</source>
        <translation>Quadrik</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynom</translation>
    </message>
    <message>
        <source>Codling slit</source>
        <translation>Codling-Spalt</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Gekrümmt</translation>
    </message>
    <message>
        <source>A cylinder keeps the curve of one direction only.</source>
        <translation>Ein Zylinder behält nur die Krümmung einer Richtung.</translation>
    </message>
    <message>
        <source>Tangentially</source>
        <translation>Tangential</translation>
    </message>
    <message>
        <source>Sagittally</source>
        <translation>Sagittal</translation>
    </message>
    <message>
        <source>Obliquely</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>Curves away from the beam.</source>
        <translation>Krümmt sich vom Strahl weg.</translation>
    </message>
    <message>
        <source>Cylinder axis</source>
        <translation>Zylinderachse</translation>
    </message>
    <message>
        <source>Its angle from x.</source>
        <translation>Ihr Winkel zu x.</translation>
    </message>
    <message>
        <source>Figure from</source>
        <translation>Form aus</translation>
    </message>
    <message>
        <source>The figure follows the element&apos;s own distances and angle, or is fixed by foci or by radii.</source>
        <translation>Die Form folgt den Abständen und dem Winkel des Elements oder wird durch Foki oder Radien festgelegt.</translation>
    </message>
    <message>
        <source>Own distances</source>
        <translation>Abständen</translation>
    </message>
    <message>
        <source>Foci</source>
        <translation>Foki</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>Radien</translation>
    </message>
    <message>
        <source>The distance p from the first focus.</source>
        <translation>Der Abstand p vom ersten Fokus.</translation>
    </message>
    <message>
        <source>The distance q to the second focus.</source>
        <translation>Der Abstand q zum zweiten Fokus.</translation>
    </message>
    <message>
        <source>Design angle</source>
        <translation>Sollwinkel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>A sphere&apos;s radius, a toroid&apos;s tangential radius, a parabola&apos;s parameter, an ellipse&apos;s major semi-axis, or a hyperbola&apos;s, (p - q) / 2.</source>
        <translation>Der Radius einer Kugel, der tangentiale Radius eines Toroids, der Parameter einer Parabel, die große Halbachse einer Ellipse oder die einer Hyperbel, (p - q) / 2.</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Kleiner Radius</translation>
    </message>
    <message>
        <source>A toroid&apos;s sagittal radius, or the minor semi-axis of an ellipse or hyperbola.</source>
        <translation>Der sagittale Radius eines Toroids oder die kleine Halbachse einer Ellipse oder Hyperbel.</translation>
    </message>
    <message>
        <source>Pole angle</source>
        <translation>Polwinkel</translation>
    </message>
    <message>
        <source>An ellipse&apos;s pole, as seen from its centre, from the major axis.</source>
        <translation>Der Winkel zwischen dem Pol einer Ellipse und ihrer großen Achse, vom Mittelpunkt aus gesehen.</translation>
    </message>
    <message>
        <source>Focusing</source>
        <translation>Fokussierend</translation>
    </message>
    <message>
        <source>Focuses a parallel beam, or else collimates a point.</source>
        <translation>Fokussiert einen Parallelstrahl; sonst wird eine Punktquelle kollimiert.</translation>
    </message>
    <message>
        <source>The curvature along, then across the beam.</source>
        <translation>Die Krümmung längs, dann quer zum Strahl.</translation>
    </message>
    <message>
        <source>Torus pole</source>
        <translation>Toruspol</translation>
    </message>
    <message>
        <source>Concave, concave</source>
        <translation>Konkav, konkav</translation>
    </message>
    <message>
        <source>Concave, convex</source>
        <translation>Konkav, konvex</translation>
    </message>
    <message>
        <source>Convex, concave</source>
        <translation>Konvex, konkav</translation>
    </message>
    <message>
        <source>Convex, convex</source>
        <translation>Konvex, konvex</translation>
    </message>
    <message>
        <source>Half angle</source>
        <translation>Halbwinkel</translation>
    </message>
    <message>
        <source>The cone&apos;s apex is the pole, and its axis the normal.</source>
        <translation>Die Spitze des Kegels ist der Pol, seine Achse die Normale.</translation>
    </message>
    <message>
        <source>The full size of the slit that stands upright on the plane&apos;s pole.</source>
        <translation>Die volle Größe des Spalts, der senkrecht auf dem Pol der Ebene steht.</translation>
    </message>
    <message>
        <source>Polynomial file</source>
        <translation>Polynomdatei</translation>
    </message>
    <message>
        <source>The degree, then i j k a for each term, ended by i = -1.</source>
        <translation>Der Grad, dann i j k a für jeden Term, abgeschlossen mit i = -1.</translation>
    </message>
    <message>
        <source>x²</source>
        <translation>x²</translation>
    </message>
    <message>
        <source>y²</source>
        <translation>y²</translation>
    </message>
    <message>
        <source>z²</source>
        <translation>z²</translation>
    </message>
    <message>
        <source>xy</source>
        <translation>xy</translation>
    </message>
    <message>
        <source>yz</source>
        <translation>yz</translation>
    </message>
    <message>
        <source>xz</source>
        <translation>xz</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>A coefficient of the surface&apos;s equation, for coordinates in metres.</source>
        <translation>Ein Koeffizient der Flächengleichung, für Koordinaten in Metern.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Rays that land outside it are lost.</source>
        <translation>Strahlen, die außerhalb auftreffen, gehen verloren.</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Ellipse with hole</source>
        <translation>Ellipse mit Loch</translation>
    </message>
    <message>
        <source>The full size along the beam.</source>
        <translation>Die volle Größe längs des Strahls.</translation>
    </message>
    <message>
        <source>The full size across the beam.</source>
        <translation>Die volle Größe quer zum Strahl.</translation>
    </message>
    <message>
        <source>Outline centre x</source>
        <translation>Umrissmitte x</translation>
    </message>
    <message>
        <source>The outline&apos;s offset from the pole.</source>
        <translation>Der Versatz des Umrisses gegen den Pol.</translation>
    </message>
    <message>
        <source>Outline centre y</source>
        <translation>Umrissmitte y</translation>
    </message>
    <message>
        <source>Hole length</source>
        <translation>Lochlänge</translation>
    </message>
    <message>
        <source>Hole width</source>
        <translation>Lochbreite</translation>
    </message>
    <message>
        <source>Coating</source>
        <translation>Beschichtung</translation>
    </message>
    <message>
        <source>Without one, every ray is reflected in full.</source>
        <translation>Ohne Beschichtung wird jeder Strahl vollständig reflektiert.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>One material</source>
        <translation>Ein Material</translation>
    </message>
    <message>
        <source>Multilayer</source>
        <translation>Multilayer</translation>
    </message>
    <message>
        <source>Multilayer file</source>
        <translation>Multilayer-Datei</translation>
    </message>
    <message>
        <source>δ and β</source>
        <translation>δ und β</translation>
    </message>
    <message>
        <source>Table over angle</source>
        <translation>Tabelle über Winkel</translation>
    </message>
    <message>
        <source>Table over energy</source>
        <translation>Tabelle über Energie</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>The refractive index is 1 - δ + iβ.</source>
        <translation>Der Brechungsindex ist 1 - δ + iβ.</translation>
    </message>
    <message>
        <source>β</source>
        <translation>β</translation>
    </message>
    <message>
        <source>Upper layer</source>
        <translation>Obere Schicht</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>Untere Schicht</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Substrat</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Schichtpaare</translation>
    </message>
    <message>
        <source>The count of periods.</source>
        <translation>Die Anzahl der Perioden.</translation>
    </message>
    <message>
        <source>The thickness of one pair.</source>
        <translation>Die Dicke eines Schichtpaars.</translation>
    </message>
    <message>
        <source>Lower share</source>
        <translation>Anteil unten</translation>
    </message>
    <message>
        <source>The lower layer&apos;s part of a period.</source>
        <translation>Der Anteil der unteren Schicht an einer Periode.</translation>
    </message>
    <message>
        <source>The rms width of the interfaces.</source>
        <translation>Die rms-Breite der Grenzflächen.</translation>
    </message>
    <message>
        <source>The rms height of the roughness, which lowers the reflectivity by the Névot-Croce factor.</source>
        <translation>Die RMS-Höhe der Rauheit, die die Reflektivität um den Névot-Croce-Faktor senkt.</translation>
    </message>
    <message>
        <source>Reflectivity file</source>
        <translation>Reflektivitätsdatei</translation>
    </message>
    <message>
        <source>The reflectivity of the intensity against the grazing angle in mrad, or the energy in eV. Its ends hold beyond it.</source>
        <translation>Die Reflektivität der Intensität über dem Streifwinkel in mrad oder der Energie in eV. Außerhalb gelten die Endwerte.</translation>
    </message>
    <message>
        <source>Table&apos;s columns</source>
        <translation>Spalten der Tabelle</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like angle=1 [deg], reflectivity=2.</source>
        <translation>Wo die Überschriften es nicht sagen: die Spalten nach Name oder Nummer, mit Einheiten, etwa angle=1 [deg], reflectivity=2.</translation>
    </message>
    <message>
        <source>Second object at</source>
        <translation>Zweites Objekt bei</translation>
    </message>
    <message>
        <source>The same for the second mirror, where the beam is astigmatic; 0 takes the first&apos;s.</source>
        <translation>Dasselbe für den zweiten Spiegel, wenn der Strahl astigmatisch ist; 0 nimmt den Wert des ersten.</translation>
    </message>
    <message>
        <source>Grading, linear</source>
        <translation>Gradient, linear</translation>
    </message>
    <message>
        <source>Grading, square</source>
        <translation>Gradient, quadr.</translation>
    </message>
    <message>
        <source>Grading, cubic</source>
        <translation>Gradient, kubisch</translation>
    </message>
    <message>
        <source>A coefficient of the period&apos;s relative change, as a polynomial in y.</source>
        <translation>Ein Koeffizient der relativen Änderung der Periode, als Polynom in y.</translation>
    </message>
    <message>
        <source>Two roughnesses</source>
        <translation>Zwei Rauheiten</translation>
    </message>
    <message>
        <source>The interface under the upper layer has a roughness of its own.</source>
        <translation>Die Grenzfläche unter der oberen Schicht hat eine eigene Rauheit.</translation>
    </message>
    <message>
        <source>Upper roughness</source>
        <translation>Obere Rauheit</translation>
    </message>
    <message>
        <source>The rms width of the interface under the upper layer.</source>
        <translation>Die rms-Breite der Grenzfläche unter der oberen Schicht.</translation>
    </message>
    <message>
        <source>A file from SHADOW&apos;s pre_mlayer.</source>
        <translation>Eine Datei aus SHADOWs pre_mlayer.</translation>
    </message>
    <message>
        <source>Mean of s and p</source>
        <translation>Mittel aus s und p</translation>
    </message>
    <message>
        <source>Gives both polarisations their mean reflectivity, and no phase.</source>
        <translation>Gibt beiden Polarisationen ihre mittlere Reflektivität und keine Phase.</translation>
    </message>
    <message>
        <source>Height errors</source>
        <translation>Höhenfehler</translation>
    </message>
    <message>
        <source>How the surface departs from its figure.</source>
        <translation>Wie die Oberfläche von ihrer Sollform abweicht.</translation>
    </message>
    <message>
        <source>Slope error</source>
        <translation>Tangentenfehler</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Measured profile</source>
        <translation>Messprofil</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Welligkeit</translation>
    </message>
    <message>
        <source>The rms tangential slope of a random profile as long as the outline.</source>
        <translation>Die tangentiale rms-Steigung eines Zufallsprofils von der Länge des Umrisses.</translation>
    </message>
    <message>
        <source>Sagittal error</source>
        <translation>Sagittaler Fehler</translation>
    </message>
    <message>
        <source>The rms slope of a random profile across the outline.</source>
        <translation>Die rms-Steigung eines Zufallsprofils quer über den Umriss.</translation>
    </message>
    <message>
        <source>Profile seed</source>
        <translation>Profil-Seed</translation>
    </message>
    <message>
        <source>The surface is the sum of a profile along the beam and one across it.</source>
        <translation>Die Oberfläche ist die Summe eines Profils längs des Strahls und eines quer dazu.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>The profile&apos;s full length. A measured one may keep its own.</source>
        <translation>Die volle Länge des Profils. Ein gemessenes darf seine eigene behalten.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>The distance between the profile&apos;s points.</source>
        <translation>Der Abstand zwischen den Punkten des Profils.</translation>
    </message>
    <message>
        <source>The same seed gives the same profile.</source>
        <translation>Derselbe Seed ergibt dasselbe Profil.</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>The power of the heights falls as the frequency to this power.</source>
        <translation>Die Leistung der Höhen fällt mit dieser Potenz der Frequenz.</translation>
    </message>
    <message>
        <source>Correlation length</source>
        <translation>Korrelationslänge</translation>
    </message>
    <message>
        <source>The correlation of the heights falls to 1/e over this distance.</source>
        <translation>Die Korrelation der Höhen fällt über diese Strecke auf 1/e.</translation>
    </message>
    <message>
        <source>Height file</source>
        <translation>Höhendatei</translation>
    </message>
    <message>
        <source>A table of positions and heights or slopes, or a DABAM profile.</source>
        <translation>Eine Tabelle von Positionen und Höhen oder Steigungen, oder ein DABAM-Profil.</translation>
    </message>
    <message>
        <source>Fit to the length</source>
        <translation>An Länge anpassen</translation>
    </message>
    <message>
        <source>How a measured profile is brought to the length.</source>
        <translation>Wie ein gemessenes Profil auf die Länge gebracht wird.</translation>
    </message>
    <message>
        <source>Cut or fill</source>
        <translation>Kürzen oder füllen</translation>
    </message>
    <message>
        <source>Spaces the points evenly about the pole.</source>
        <translation>Verteilt die Punkte gleichmäßig um den Pol.</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>The height beyond the measured part.</source>
        <translation>Die Höhe jenseits des gemessenen Teils.</translation>
    </message>
    <message>
        <source>Scaled to</source>
        <translation>Skaliert auf</translation>
    </message>
    <message>
        <source>The figure that is given. A random profile needs one.</source>
        <translation>Der Wert, der vorgegeben ist. Ein Zufallsprofil braucht einen.</translation>
    </message>
    <message>
        <source>Height, rms</source>
        <translation>Höhe, RMS</translation>
    </message>
    <message>
        <source>Along the beam, it counts for the whole surface.</source>
        <translation>Längs des Strahls gilt sie für die ganze Oberfläche.</translation>
    </message>
    <message>
        <source>The rms slope of the profile.</source>
        <translation>Die RMS-Steigung des Profils.</translation>
    </message>
    <message>
        <source>Bender</source>
        <translation>Biegespiegel</translation>
    </message>
    <message>
        <source>The grazing angle that the figure is made for; 0 takes the element&apos;s own.</source>
        <translation>Der Streifwinkel, für den die Form gemacht ist; 0 nimmt den des Elements.</translation>
    </message>
    <message>
        <source>Upstream moment</source>
        <translation>Vorderes Moment</translation>
    </message>
    <message>
        <source>The curvature is the moment over the stiffness, and runs linearly from one end to the other.</source>
        <translation>Die Krümmung ist das Moment durch die Steifigkeit und verläuft linear von einem Ende zum anderen.</translation>
    </message>
    <message>
        <source>Downstream moment</source>
        <translation>Hinteres Moment</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Young&apos;s modulus times the width times the cube of the thickness, over 12.</source>
        <translation>Elastizitätsmodul mal Breite mal Dicke hoch drei, durch 12.</translation>
    </message>
    <message>
        <source>Between the moments</source>
        <translation>Momentabstand</translation>
    </message>
    <message>
        <source>The distance between the two places where the moments act.</source>
        <translation>Der Abstand der beiden Stellen, an denen die Momente angreifen.</translation>
    </message>
    <message>
        <source>The period of the cosine; 0 leaves it out.</source>
        <translation>Die Periode des Kosinus; bei 0 entfällt er.</translation>
    </message>
    <message>
        <source>Two profiles</source>
        <translation>Zwei Profile</translation>
    </message>
    <message>
        <source>Amplitude along</source>
        <translation>Amplitude längs</translation>
    </message>
    <message>
        <source>The amplitude of the cosine.</source>
        <translation>Die Amplitude des Kosinus.</translation>
    </message>
    <message>
        <source>Period along</source>
        <translation>Periode längs</translation>
    </message>
    <message>
        <source>Phase along</source>
        <translation>Phase längs</translation>
    </message>
    <message>
        <source>The phase at the pole.</source>
        <translation>Die Phase am Pol.</translation>
    </message>
    <message>
        <source>Amplitude across</source>
        <translation>Amplitude quer</translation>
    </message>
    <message>
        <source>Period across</source>
        <translation>Periode quer</translation>
    </message>
    <message>
        <source>Phase across</source>
        <translation>Phase quer</translation>
    </message>
    <message>
        <source>Map&apos;s unit</source>
        <translation>Einheit der Karte</translation>
    </message>
    <message>
        <source>The length unit of a map in SHADOW&apos;s form. HDF5 maps are always in metres.</source>
        <translation>Die Längeneinheit einer Karte im Format von SHADOW. HDF5-Karten sind immer in Metern.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Multiplies all heights; -1 turns bumps into dents.</source>
        <translation>Multipliziert alle Höhen; -1 macht aus Buckeln Dellen.</translation>
    </message>
    <message>
        <source>Profile along</source>
        <translation>Längsprofil</translation>
    </message>
    <message>
        <source>Profile across</source>
        <translation>Querprofil</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>The inside orders are negative.</source>
        <translation>Die inneren Ordnungen sind negativ.</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>What stays as typed when the grating is set to an energy.</source>
        <translation>Was wie eingegeben bleibt, wenn das Gitter auf eine Energie eingestellt wird.</translation>
    </message>
    <message>
        <source>Fixed deviation</source>
        <translation>Feste Ablenkung</translation>
    </message>
    <message>
        <source>Rowland circle</source>
        <translation>Rowland-Kreis</translation>
    </message>
    <message>
        <source>Fixed incidence</source>
        <translation>Fester Einfall</translation>
    </message>
    <message>
        <source>Fixed exit</source>
        <translation>Fester Ausfall</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Gitterteilung</translation>
    </message>
    <message>
        <source>How the lines are spaced.</source>
        <translation>Wie die Linien verteilt sind.</translation>
    </message>
    <message>
        <source>Even in projection</source>
        <translation>Gleich, projiziert</translation>
    </message>
    <message>
        <source>Even on the surface</source>
        <translation>Gleich auf Fläche</translation>
    </message>
    <message>
        <source>Varied (VLS)</source>
        <translation>Variabel (VLS)</translation>
    </message>
    <message>
        <source>Holographic</source>
        <translation>Holografisch</translation>
    </message>
    <message>
        <source>Measured table</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Tuned to</source>
        <translation>Abgestimmt auf</translation>
    </message>
    <message>
        <source>The energy that leaves along the axis.</source>
        <translation>Die Energie, die entlang der Achse austritt.</translation>
    </message>
    <message>
        <source>Line density</source>
        <translation>Liniendichte</translation>
    </message>
    <message>
        <source>At the pole.</source>
        <translation>Am Pol.</translation>
    </message>
    <message>
        <source>Find the varied line spacing with which a grating focuses.</source>
        <translation>Die variable Liniendichte bestimmen, mit der ein Gitter fokussiert.</translation>
    </message>
    <message>
        <source>VLS</source>
        <translation>VLS</translation>
    </message>
    <message>
        <source>Linear term</source>
        <translation>Term 1. Grades</translation>
    </message>
    <message>
        <source>Square term</source>
        <translation>Term 2. Grades</translation>
    </message>
    <message>
        <source>Cubic term</source>
        <translation>Term 3. Grades</translation>
    </message>
    <message>
        <source>Quartic term</source>
        <translation>Term 4. Grades</translation>
    </message>
    <message>
        <source>Grooves</source>
        <translation>Furchen</translation>
    </message>
    <message>
        <source>Their profile, from which the efficiency is computed for a coating of one material.</source>
        <translation>Ihr Profil, aus dem die Effizienz für eine Beschichtung aus einem Material berechnet wird.</translation>
    </message>
    <message>
        <source>Lamellar</source>
        <translation>Lamellar</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Geblazt</translation>
    </message>
    <message>
        <source>Sinusoidal</source>
        <translation>Sinusförmig</translation>
    </message>
    <message>
        <source>Typed efficiency</source>
        <translation>Eingegebene Effizienz</translation>
    </message>
    <message>
        <source>Groove depth</source>
        <translation>Furchentiefe</translation>
    </message>
    <message>
        <source>From the top to the bottom. 0 takes the depth that suits the grating&apos;s angles.</source>
        <translation>Von oben bis zum Grund. 0 nimmt die Tiefe, die zu den Winkeln des Gitters passt.</translation>
    </message>
    <message>
        <source>Groove&apos;s share</source>
        <translation>Furchenanteil</translation>
    </message>
    <message>
        <source>The part of a period that is groove. The rest is land.</source>
        <translation>Der Teil einer Periode, der Furche ist. Der Rest ist Steg.</translation>
    </message>
    <message>
        <source>Blaze angle</source>
        <translation>Blazewinkel</translation>
    </message>
    <message>
        <source>Of the facet that faces the beam. 0 takes the blaze that suits the grating&apos;s angles.</source>
        <translation>Der Facette, die dem Strahl zugewandt ist. 0 nimmt den Blaze, der zu den Winkeln des Gitters passt.</translation>
    </message>
    <message>
        <source>Anti-blaze angle</source>
        <translation>Antiblazewinkel</translation>
    </message>
    <message>
        <source>Between the other facet and the surface.</source>
        <translation>Zwischen der anderen Facette und der Oberfläche.</translation>
    </message>
    <message>
        <source>Groove efficiency</source>
        <translation>Furcheneffizienz</translation>
    </message>
    <message>
        <source>The share of the light that the coating reflects which goes into this order.</source>
        <translation>Der Anteil des von der Beschichtung reflektierten Lichts, der in diese Ordnung geht.</translation>
    </message>
    <message>
        <source>A coefficient of the line density as a polynomial in y.</source>
        <translation>Ein Koeffizient der Liniendichte als Polynom in y.</translation>
    </message>
    <message>
        <source>Signed y</source>
        <translation>y mit Vorzeichen</translation>
    </message>
    <message>
        <source>The polynomial is in y, or else in its magnitude.</source>
        <translation>Das Polynom gilt in y, sonst in dessen Betrag.</translation>
    </message>
    <message>
        <source>Ruling file</source>
        <translation>Teilungsdatei</translation>
    </message>
    <message>
        <source>y in mm and the lines per mm there, on each line.</source>
        <translation>In jeder Zeile y in mm und die dortigen Linien pro mm.</translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation>Belichtet mit</translation>
    </message>
    <message>
        <source>The wavelength of the recording light.</source>
        <translation>Die Wellenlänge des Lichts bei der Aufzeichnung.</translation>
    </message>
    <message>
        <source>First source at</source>
        <translation>Erste Quelle bei</translation>
    </message>
    <message>
        <source>Second source at</source>
        <translation>Zweite Quelle bei</translation>
    </message>
    <message>
        <source>The recording source&apos;s distance from the pole.</source>
        <translation>Der Abstand der Aufzeichnungsquelle vom Pol.</translation>
    </message>
    <message>
        <source>Its angle</source>
        <translation>Ihr Winkel</translation>
    </message>
    <message>
        <source>From the normal.</source>
        <translation>Zur Normalen.</translation>
    </message>
    <message>
        <source>Its azimuth</source>
        <translation>Ihr Azimut</translation>
    </message>
    <message>
        <source>From y, about the normal.</source>
        <translation>Von y aus, um die Normale.</translation>
    </message>
    <message>
        <source>A crystal and its Miller indices, such as Si 111 or Diamond 400.</source>
        <translation>Ein Kristall und seine Miller-Indizes, etwa Si 111 oder Diamond 400.</translation>
    </message>
    <message>
        <source>Crystal file</source>
        <translation>Kristalldatei</translation>
    </message>
    <message>
        <source>A file from SHADOW&apos;s bragg, in place of a reflection.</source>
        <translation>Eine Datei aus SHADOWs bragg statt eines Reflexes.</translation>
    </message>
    <message>
        <source>Follows the source</source>
        <translation>Folgt der Quelle</translation>
    </message>
    <message>
        <source>Stays tuned to the photon energy of the source.</source>
        <translation>Bleibt auf die Photonenenergie der Quelle abgestimmt.</translation>
    </message>
    <message>
        <source>The energy at the centre of the reflection.</source>
        <translation>Die Energie in der Mitte des Reflexes.</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Abgestimmt</translation>
    </message>
    <message>
        <source>Sets both angles for that energy, or else keeps them as typed.</source>
        <translation>Stellt beide Winkel auf diese Energie ein; sonst bleiben sie wie eingegeben.</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>Asymmetrie</translation>
    </message>
    <message>
        <source>Between the lattice planes and the surface; 90 is symmetric for Laue.</source>
        <translation>Zwischen den Netzebenen und der Oberfläche; 90 ist der symmetrische Laue-Fall.</translation>
    </message>
    <message>
        <source>Laue</source>
        <translation>Laue</translation>
    </message>
    <message>
        <source>The beam passes through the crystal.</source>
        <translation>Der Strahl durchquert den Kristall.</translation>
    </message>
    <message>
        <source>Along the normal. A flat, perfect Bragg crystal counts as thick whatever this is.</source>
        <translation>Entlang der Normalen. Ein ebener, perfekter Bragg-Kristall gilt unabhängig davon als dick.</translation>
    </message>
    <message>
        <source>Mosaic spread</source>
        <translation>Mosaikbreite</translation>
    </message>
    <message>
        <source>The FWHM of the crystallites&apos; tilts. 0 is a perfect crystal.</source>
        <translation>Die FWHM der Neigungen der Kristallite. 0 ist ein perfekter Kristall.</translation>
    </message>
    <message>
        <source>Bending strains it</source>
        <translation>Biegung verspannt ihn</translation>
    </message>
    <message>
        <source>A curved crystal is a bent plate, whose strain widens its reflection. Otherwise each point reflects as a flat crystal does.</source>
        <translation>Ein gekrümmter Kristall ist eine gebogene Platte, deren Verspannung den Reflex verbreitert. Sonst reflektiert jeder Punkt wie ein ebener Kristall.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Poissonzahl</translation>
    </message>
    <message>
        <source>Of the bent plate.</source>
        <translation>Der gebogenen Platte.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>-1 meets the planes from above, 1 from below.</source>
        <translation>-1 trifft die Netzebenen von oben, 1 von unten.</translation>
    </message>
    <message>
        <source>An element, a formula or a NIST compound, such as Rh or B4C.</source>
        <translation>Ein Element, eine Formel oder eine NIST-Verbindung, etwa Rh oder B4C.</translation>
    </message>
    <message>
        <source>Material file</source>
        <translation>Materialdatei</translation>
    </message>
    <message>
        <source>A prerefl file, in place of a formula.</source>
        <translation>Eine prerefl-Datei statt einer Formel.</translation>
    </message>
    <message>
        <source>a polygon file</source>
        <translation>eine Polygondatei</translation>
    </message>
    <message>
        <source>no polygon file is given; name one</source>
        <translation>die Polygondatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>it stands for %1, which is missing or cannot be run here; to trace without it, untick the element or set element%2.enabled=false</source>
        <translation>es steht für %1, was fehlt oder hier nicht ausgeführt werden kann; um ohne es zu rechnen, entfernen Sie das Häkchen des Elements oder setzen Sie element%2.enabled=false</translation>
    </message>
    <message>
        <source>%1 asks for the diffraction, which rays lack; compute the waves instead, or for the rays alone untick the element or set element%2.enabled=false</source>
        <translation>%1 verlangt die Beugung, die Strahlen fehlt; berechnen Sie stattdessen die Wellen, oder entfernen Sie für die Strahlen allein das Häkchen des Elements oder setzen Sie element%2.enabled=false</translation>
    </message>
    <message>
        <source>a beamline of so many surfaces</source>
        <translation>eine Beamline mit so vielen Oberflächen</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>die Quelle</translation>
    </message>
    <message>
        <source>no point of this hyperbola lies %1 m from its focus; check its axes and the distance</source>
        <translation>kein Punkt dieser Hyperbel liegt %1 m von ihrem Fokus entfernt; prüfen Sie ihre Achsen und den Abstand</translation>
    </message>
    <message>
        <source>the toroid&apos;s radii come to %1 m and %2 m; both must be positive, so check its distances or radii</source>
        <translation>die Radien des Toroids ergeben %1 m und %2 m; beide müssen positiv sein, prüfen Sie daher seine Abstände oder Radien</translation>
    </message>
    <message>
        <source>a polynomial surface</source>
        <translation>eine Polynomfläche</translation>
    </message>
    <message>
        <source>the powers must be from 0, and add up to at most 4</source>
        <translation>die Exponenten müssen mindestens 0 sein und dürfen zusammen höchstens 4 ergeben</translation>
    </message>
    <message>
        <source>no polynomial file is given; name one</source>
        <translation>die Polynomdatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>these distances and radii give no surface; check that none is zero, and that a hyperboloid&apos;s two differ</source>
        <translation>diese Abstände und Radien ergeben keine Oberfläche; prüfen Sie, dass keiner null ist und sich die beiden eines Hyperboloids unterscheiden</translation>
    </message>
    <message>
        <source>no angle of the Gaussian lies within its limits; widen them</source>
        <translation>kein Winkel der Gauß-Verteilung liegt innerhalb ihrer Grenzen; erweitern Sie diese</translation>
    </message>
    <message>
        <source>a grid in angle (FGRID) needs flat angles; sample the angles at random instead</source>
        <translation>ein Winkelraster (FGRID) braucht eine flache Winkelverteilung; tasten Sie die Winkel stattdessen zufällig ab</translation>
    </message>
    <message>
        <source>the rays of a grid cannot be drawn again; sample at random, or accept everything</source>
        <translation>die Strahlen eines Rasters lassen sich nicht neu auswürfeln; tasten Sie zufällig ab oder akzeptieren Sie alles</translation>
    </message>
    <message>
        <source>no spectral line has a weight; give one</source>
        <translation>keine Spektrallinie hat ein Gewicht; geben Sie eines an</translation>
    </message>
    <message>
        <source>the spectrum has no photons within its band, or a negative count of them; check it</source>
        <translation>das Spektrum hat in seinem Band keine Photonen oder eine negative Anzahl; prüfen Sie es</translation>
    </message>
    <message>
        <source>the Gaussian line lies outside the band; widen the band</source>
        <translation>die Gauß-Linie liegt außerhalb des Bandes; verbreitern Sie das Band</translation>
    </message>
    <message>
        <source>spectral lines, a line width and a spectrum file exclude each other; keep one</source>
        <translation>Spektrallinien, eine Linienbreite und eine Spektrumdatei schließen einander aus; behalten Sie nur eines davon</translation>
    </message>
    <message>
        <source>under one ray in 10000 lies within the acceptance; widen it, or narrow the source</source>
        <translation>weniger als einer von 10000 Strahlen liegt innerhalb der Akzeptanz; erweitern Sie sie oder engen Sie die Quelle ein</translation>
    </message>
    <message>
        <source>no ray file is given; name one</source>
        <translation>die Strahldatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>every ray in this file is lost; take one from before the element that stops them</source>
        <translation>alle Strahlen in dieser Datei sind verloren; nehmen Sie eine Datei von vor dem Element, das sie aufhält</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a spectral line; write it like 8048 or 8048:2</source>
        <translation>„%1“ ist keine Spektrallinie; schreiben Sie sie wie 8048 oder 8048:2</translation>
    </message>
    <message>
        <source>it cannot be tuned to %1 eV, since no such order or reflection exists; choose another energy</source>
        <translation>es lässt sich nicht auf %1 eV abstimmen, da es diese Ordnung oder diesen Reflex dort nicht gibt; wählen Sie eine andere Energie</translation>
    </message>
    <message>
        <source>no reflectivity file is given; name one</source>
        <translation>es ist keine Reflektivitätsdatei angegeben; nennen Sie eine</translation>
    </message>
    <message>
        <source>the reflectivity runs from %1 to %2; it must lie between 0 and 1</source>
        <translation>die Reflektivität reicht von %1 bis %2; sie muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>no multilayer file is given; name one</source>
        <translation>die Multilayer-Datei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>no ruling file is given; name one</source>
        <translation>die Teilungsdatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>the table runs from %1 to %2 mm; give y from the pole, and include it</source>
        <translation>die Tabelle reicht von %1 bis %2 mm; geben Sie y vom Pol aus an und schließen Sie ihn ein</translation>
    </message>
    <message>
        <source>a Rowland mount needs a spherical grating; change the shape or the tuning</source>
        <translation>eine Rowland-Anordnung braucht ein sphärisches Gitter; ändern Sie die Form oder die Abstimmung</translation>
    </message>
    <message>
        <source>a Laue crystal is tuned only with an asymmetry from 0° to 180°; add 180° to it</source>
        <translation>ein Laue-Kristall wird nur bei einer Asymmetrie von 0° bis 180° abgestimmt; addieren Sie 180°</translation>
    </message>
    <message>
        <source>the asymmetry is larger than Bragg&apos;s angle of %1°; lessen it, or make it a Laue crystal</source>
        <translation>die Asymmetrie ist größer als der Bragg-Winkel von %1°; verringern Sie sie oder wählen Sie einen Laue-Kristall</translation>
    </message>
    <message>
        <source>%1: a crystal file holds no harmonics, so none are passed; name the reflection in its place</source>
        <translation>%1: eine Kristalldatei enthält keine Harmonischen, daher werden keine durchgelassen; nennen Sie stattdessen den Reflex</translation>
    </message>
    <message>
        <source>a Laue crystal&apos;s side must be -1 or 1</source>
        <translation>die Seite eines Laue-Kristalls muss -1 oder 1 sein</translation>
    </message>
    <message>
        <source>the magnets give no light in this band; lower the photon energy, or raise the field or the ring&apos;s energy</source>
        <translation>die Magnete liefern in diesem Band kein Licht; senken Sie die Photonenenergie oder erhöhen Sie das Feld oder die Ringenergie</translation>
    </message>
    <message>
        <source>the limits of elevation must rise, or both be 0 for none</source>
        <translation>die Grenzen der Elevation müssen ansteigen oder, für keine Begrenzung, beide 0 sein</translation>
    </message>
    <message>
        <source>a wiggler trajectory</source>
        <translation>eine Wiggler-Trajektorie</translation>
    </message>
    <message>
        <source>the field table times its periods is too long; give fewer periods</source>
        <translation>die Feldtabelle ist mit all ihren Perioden zu lang; geben Sie weniger Perioden an</translation>
    </message>
    <message>
        <source>there is no harmonic %1; give 1 to 31</source>
        <translation>es gibt keine Harmonische %1; geben Sie 1 bis 31 an</translation>
    </message>
    <message>
        <source>no file is given for the wiggler; name one, or give K and the period</source>
        <translation>die Datei für den Wiggler fehlt; geben Sie eine an oder stattdessen K und die Periode</translation>
    </message>
    <message>
        <source>the field&apos;s points must rise in y; sort them</source>
        <translation>die Feldpunkte müssen in y steigen; sortieren Sie sie</translation>
    </message>
    <message>
        <source>the orbit&apos;s radius is zero; give it</source>
        <translation>der Bahnradius ist null; geben Sie ihn an</translation>
    </message>
    <message>
        <source>an undulator file</source>
        <translation>eine Undulatordatei</translation>
    </message>
    <message>
        <source>only polar grids, marked by 1, are supported; write the file with one</source>
        <translation>nur polare Raster, gekennzeichnet mit 1, werden unterstützt; schreiben Sie die Datei mit einem solchen</translation>
    </message>
    <message>
        <source>no undulator file is given; name one</source>
        <translation>die Undulatordatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>the tables and maps are too large; use coarser ones</source>
        <translation>die Tabellen und Karten sind zu groß; verwenden Sie gröbere</translation>
    </message>
    <message>
        <source>the set of all tables and maps</source>
        <translation>die Gesamtheit der Tabellen und Karten</translation>
    </message>
    <message>
        <source>no material is given; name one, such as Rh, or a prerefl file</source>
        <translation>das Material fehlt; geben Sie eines an, etwa Rh, oder eine prerefl-Datei</translation>
    </message>
    <message>
        <source>both the material %1 and a material file are given; clear one</source>
        <translation>sowohl das Material %1 als auch eine Materialdatei sind angegeben; leeren Sie eine der Angaben</translation>
    </message>
    <message>
        <source>no crystal is given; name a reflection, such as Si 111, or a crystal file</source>
        <translation>der Kristall fehlt; geben Sie einen Reflex an, etwa Si 111, oder eine Kristalldatei</translation>
    </message>
    <message>
        <source>both the reflection %1 and a crystal file are given; clear one</source>
        <translation>sowohl der Reflex %1 als auch eine Kristalldatei sind angegeben; leeren Sie eine der Angaben</translation>
    </message>
    <message>
        <source>a profile of %1 points cannot be made; give it a length and a step for 4 to 20001</source>
        <translation>ein Profil mit %1 Punkten ist nicht möglich; wählen Sie Länge und Schritt für 4 bis 20001</translation>
    </message>
    <message>
        <source>no height file is given; name one</source>
        <translation>die Höhendatei fehlt; geben Sie eine an</translation>
    </message>
    <message>
        <source>a random profile needs its size; scale it to an rms height or slope</source>
        <translation>ein Zufallsprofil braucht seine Größe; skalieren Sie es auf eine RMS-Höhe oder -Steigung</translation>
    </message>
    <message>
        <source>a slope error needs the surface&apos;s length; give it an outline</source>
        <translation>ein Tangentenfehler braucht die Länge der Oberfläche; geben Sie ihr einen Umriss</translation>
    </message>
    <message>
        <source>x angle</source>
        <translation>x-Winkel</translation>
    </message>
    <message>
        <source>z angle</source>
        <translation>z-Winkel</translation>
    </message>
    <message>
        <source>Footprint, across</source>
        <translation>Footprint, quer</translation>
    </message>
    <message>
        <source>Footprint, along</source>
        <translation>Footprint, längs</translation>
    </message>
    <message>
        <source>Optical path</source>
        <translation>Optischer Weg</translation>
    </message>
    <message>
        <source>Ray intensity</source>
        <translation>Strahlintensität</translation>
    </message>
    <message>
        <source>Fraction in s</source>
        <translation>Anteil in s</translation>
    </message>
    <message>
        <source>Phase of p less s</source>
        <translation>Phase p minus s</translation>
    </message>
    <message>
        <source>Angle from the axis</source>
        <translation>Winkel zur Achse</translation>
    </message>
    <message>
        <source>Phase of s</source>
        <translation>Phase von s</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Abstand vom Ursprung</translation>
    </message>
    <message>
        <source>Direction, y</source>
        <translation>Richtung, y</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>Wavenumber</source>
        <translation>Wellenzahl</translation>
    </message>
    <message>
        <source>Wave vector, x</source>
        <translation>Wellenvektor, x</translation>
    </message>
    <message>
        <source>Wave vector, y</source>
        <translation>Wellenvektor, y</translation>
    </message>
    <message>
        <source>Wave vector, z</source>
        <translation>Wellenvektor, z</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Intensity in s</source>
        <translation>Intensität in s</translation>
    </message>
    <message>
        <source>Intensity in p</source>
        <translation>Intensität in p</translation>
    </message>
    <message>
        <source>Stokes S1</source>
        <translation>Stokes S1</translation>
    </message>
    <message>
        <source>Stokes S2</source>
        <translation>Stokes S2</translation>
    </message>
    <message>
        <source>Stokes S3</source>
        <translation>Stokes S3</translation>
    </message>
    <message>
        <source>Intensity times energy</source>
        <translation>Intensität mal Energie</translation>
    </message>
    <message>
        <source>Field As, x</source>
        <translation>Feld As, x</translation>
    </message>
    <message>
        <source>Field As, y</source>
        <translation>Feld As, y</translation>
    </message>
    <message>
        <source>Field As, z</source>
        <translation>Feld As, z</translation>
    </message>
    <message>
        <source>Field Ap, x</source>
        <translation>Feld Ap, x</translation>
    </message>
    <message>
        <source>Field Ap, y</source>
        <translation>Feld Ap, y</translation>
    </message>
    <message>
        <source>Field Ap, z</source>
        <translation>Feld Ap, z</translation>
    </message>
    <message>
        <source>Ray number</source>
        <translation>Strahlnummer</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>a ray file cannot have %1 columns; choose 12, 13 or 18</source>
        <translation>eine Strahldatei kann nicht %1 Spalten haben; wählen Sie 12, 13 oder 18</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos; in use to scan; did you mean &apos;%2&apos;?</source>
        <translation>es wird kein Zahlenwert „%1“ verwendet, der sich scannen ließe; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos; in use to scan; name one like element1.distance_m</source>
        <translation>es wird kein Zahlenwert „%1“ verwendet, der sich scannen ließe; geben Sie einen wie element1.distance_m an</translation>
    </message>
    <message>
        <source>the image&apos;s limits are %1 and %2; the second must be the larger</source>
        <translation>die Grenzen des Bildes sind %1 und %2; die zweite muss die größere sein</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Mittlere Energie</translation>
    </message>
    <message>
        <source>the rays land outside its height map; widen the map, and check its unit</source>
        <translation>die Strahlen treffen außerhalb seiner Höhenkarte auf; vergrößern Sie die Karte und prüfen Sie ihre Einheit</translation>
    </message>
    <message>
        <source>the rays are totally reflected; check its indices and angles</source>
        <translation>die Strahlen werden totalreflektiert; prüfen Sie seine Brechungsindizes und Winkel</translation>
    </message>
    <message>
        <source>the diffraction order does not exist; check the order, the line density and the energy</source>
        <translation>die Beugungsordnung existiert nicht; prüfen Sie Ordnung, Liniendichte und Energie</translation>
    </message>
    <message>
        <source>the rays run parallel to its image plane; check its angles</source>
        <translation>die Strahlen verlaufen parallel zu seiner Bildebene; prüfen Sie seine Winkel</translation>
    </message>
    <message>
        <source>the rays miss its surface; check its figure and position</source>
        <translation>die Strahlen verfehlen seine Oberfläche; prüfen Sie seine Form und Position</translation>
    </message>
    <message>
        <source>the rays land outside its outline; check its size, angle and position</source>
        <translation>die Strahlen treffen außerhalb seines Umrisses auf; prüfen Sie Größe, Winkel und Position</translation>
    </message>
    <message>
        <source>its aperture stops the rays; widen or move it</source>
        <translation>seine Blende hält die Strahlen auf; erweitern oder verschieben Sie sie</translation>
    </message>
    <message>
        <source>the whole beam is lost at %1: %2</source>
        <translation>der ganze Strahl geht an %1 verloren: %2</translation>
    </message>
    <message>
        <source>it absorbs all the light; check its material and thickness</source>
        <translation>es absorbiert alles Licht; prüfen Sie sein Material und seine Dicke</translation>
    </message>
    <message>
        <source>no ray leaves the source; widen its limits</source>
        <translation>kein Strahl verlässt die Quelle; erweitern Sie ihre Grenzen</translation>
    </message>
    <message>
        <source>%1, horizontal</source>
        <translation>%1, horizontal</translation>
    </message>
    <message>
        <source>%1, vertical</source>
        <translation>%1, vertikal</translation>
    </message>
    <message>
        <source>this source has one energy, and so no spectrum; give it a bandwidth, or choose an undulator, a wiggler or a bending magnet</source>
        <translation>diese Quelle hat eine Energie und daher kein Spektrum; geben Sie ihr eine Bandbreite oder wählen Sie einen Undulator, einen Wiggler oder einen Ablenkmagneten</translation>
    </message>
    <message>
        <source>the beam cannot be shown after element %1, as there are %2; choose one of them, or -1 for the end</source>
        <translation>der Strahl lässt sich nicht nach Element %1 zeigen, da es nur %2 gibt; wählen Sie eines davon oder -1 für das Ende</translation>
    </message>
    <message>
        <source>no optical constants are known below %1 eV; start the spectrum there</source>
        <translation>unter %1 eV sind keine optischen Konstanten bekannt; beginnen Sie das Spektrum dort</translation>
    </message>
    <message>
        <source>steps of %1 eV are too wide to show the band from %2 to %3 eV that the monochromator passes; narrow the range</source>
        <translation>Schritte von %1 eV sind zu groß, um das Band von %2 bis %3 eV zu zeigen, das der Monochromator durchlässt; verkleinern Sie den Bereich</translation>
    </message>
    <message>
        <source>there are no rays to trace; generate or load some first</source>
        <translation>es gibt keine Strahlen zu verfolgen; erzeugen oder laden Sie zuerst welche</translation>
    </message>
    <message>
        <source>ray %1 is marked good, but has no energy or a value that is not a number; mend it</source>
        <translation>Strahl %1 ist als gültig markiert, hat aber keine Energie oder einen Wert, der keine Zahl ist; korrigieren Sie ihn</translation>
    </message>
    <message>
        <source>every ray is lost already; check the elements before this one</source>
        <translation>alle Strahlen sind bereits verloren; prüfen Sie die Elemente vor diesem</translation>
    </message>
    <message>
        <source>the element&apos;s number is %1; count from 1 to 10000</source>
        <translation>die Nummer des Elements ist %1; zählen Sie von 1 bis 10000</translation>
    </message>
    <message>
        <source>there is room for %1 rays, and there are %2; make them equal</source>
        <translation>es ist Platz für %1 Strahlen, es sind aber %2; gleichen Sie beide Zahlen an</translation>
    </message>
    <message>
        <source>a beam of so many rays</source>
        <translation>ein Bündel aus so vielen Strahlen</translation>
    </message>
    <message>
        <source>there are no rays to write; generate or load some first</source>
        <translation>es gibt keine Strahlen zu schreiben; erzeugen oder laden Sie zuerst welche</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable &apos;%1&apos; here; did you mean %2?</source>
        <translation>SHADOW3 hat hier keine Variable „%1“; meinten Sie %2?</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable &apos;%1&apos; here; use the names of a start file</source>
        <translation>SHADOW3 hat hier keine Variable „%1“; verwenden Sie die Namen einer start-Datei</translation>
    </message>
    <message>
        <source>%1 holds a number; do not use it as text</source>
        <translation>%1 enthält eine Zahl; verwenden Sie sie nicht als Text</translation>
    </message>
    <message>
        <source>%1 holds text; do not use it as a number</source>
        <translation>%1 enthält Text; verwenden Sie ihn nicht als Zahl</translation>
    </message>
    <message>
        <source>%1 cannot be %2; give a finite number</source>
        <translation>%1 kann nicht %2 sein; geben Sie eine endliche Zahl an</translation>
    </message>
    <message>
        <source>%1 must be one line of text</source>
        <translation>%1 muss eine einzelne Textzeile sein</translation>
    </message>
    <message>
        <source>internal error at %1:%2: %3; please report it</source>
        <translation>interner Fehler bei %1:%2: %3; bitte melden Sie ihn</translation>
    </message>
    <message>
        <source>CUDA failed at %1:%2: %3</source>
        <translation>CUDA-Fehler bei %1:%2: %3</translation>
    </message>
    <message>
        <source>out of memory; choose a smaller size</source>
        <translation>der Arbeitsspeicher reicht nicht; wählen Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>this is a binary file where text was expected; check that it is the right file</source>
        <translation>dies ist eine Binärdatei, erwartet wurde Text; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the compressed file is damaged or cut short; copy it again</source>
        <translation>die komprimierte Datei ist beschädigt oder abgeschnitten; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>no file was named; give the name of one</source>
        <translation>es wurde keine Datei genannt; geben Sie einen Dateinamen an</translation>
    </message>
    <message>
        <source>there is no such file; check the name and the folder</source>
        <translation>diese Datei gibt es nicht; prüfen Sie den Namen und den Ordner</translation>
    </message>
    <message>
        <source>this is a folder or a device; name an ordinary file</source>
        <translation>dies ist ein Ordner oder ein Gerät; geben Sie eine gewöhnliche Datei an</translation>
    </message>
    <message>
        <source>the file is empty; copy or save it again</source>
        <translation>die Datei ist leer; kopieren oder speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>reading failed part-way; check the disk, or copy the file again</source>
        <translation>das Lesen ist mittendrin fehlgeschlagen; prüfen Sie den Datenträger oder kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the file is cut short, or its card %1 is wrong; copy it again</source>
        <translation>die Datei ist abgeschnitten, oder ihr Header-Eintrag %1 ist falsch; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it with gunzip</source>
        <translation>die Datei ist komprimiert; entpacken Sie sie mit gunzip</translation>
    </message>
    <message>
        <source>this is not a FITS file; check that it is the right file</source>
        <translation>dies ist keine FITS-Datei; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it with funpack</source>
        <translation>die Datei ist komprimiert; entpacken Sie sie mit funpack</translation>
    </message>
    <message>
        <source>the image is in an extension; copy it to a file of its own, as imcopy does</source>
        <translation>das Bild liegt in einer Extension; kopieren Sie es in eine eigene Datei, etwa mit imcopy</translation>
    </message>
    <message>
        <source>this FITS file holds no single image; choose one with one or two axes</source>
        <translation>diese FITS-Datei enthält kein einzelnes Bild; wählen Sie eine mit einer oder zwei Achsen</translation>
    </message>
    <message>
        <source>the FITS file is damaged or cut short (%1); copy it again</source>
        <translation>die FITS-Datei ist beschädigt oder abgeschnitten (%1); kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file cannot be written (%1); choose another place</source>
        <translation>die Datei lässt sich nicht schreiben (%1); wählen Sie einen anderen Ort</translation>
    </message>
    <message>
        <source>%1 needs %2 GB of memory, and there are %3 GB; choose a smaller size</source>
        <translation>%1 braucht %2 GB Arbeitsspeicher, vorhanden sind %3 GB; wählen Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>the file is cut short: its header describes %1 bytes, and it has %2; copy it again</source>
        <translation>die Datei ist abgeschnitten: Ihr Header beschreibt %1 Bytes, sie hat aber %2; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file unpacks to over 100 times its size; unpack it yourself if that is meant</source>
        <translation>die Datei ist entpackt über 100-mal so groß; entpacken Sie sie selbst, falls das gewollt ist</translation>
    </message>
    <message>
        <source>the XML defines entities, which are not expanded; export it again without them</source>
        <translation>das XML definiert Entitäten, die nicht aufgelöst werden; exportieren Sie es erneut ohne sie</translation>
    </message>
    <message>
        <source>the file has over %1 MB of text, which is the limit; check that it is the right file</source>
        <translation>die Datei hat mehr als die erlaubten %1 MB Text; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the file has over %1 values or %2 levels of nesting; check that it is the right file</source>
        <translation>die Datei hat über %1 Werte oder %2 Verschachtelungsebenen; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>%1 MB of the file hold no whole row; check that it is the right file</source>
        <translation>%1 MB der Datei enthalten keine vollständige Zeile; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>a part of Skybeam cannot be loaded (%1); install what it lacks</source>
        <translation>ein Teil von Skybeam lässt sich nicht laden (%1); installieren Sie, was ihm fehlt</translation>
    </message>
    <message>
        <source>a cell of this row is empty; fill it in, or remove its column</source>
        <translation>eine Zelle dieser Zeile ist leer; füllen Sie sie aus oder entfernen Sie ihre Spalte</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a finite number; write it like 1.25 or 3e-4</source>
        <translation>%1 „%2“ ist keine endliche Zahl; schreiben Sie sie wie 1.25 oder 3e-4</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a whole number; write it like 12</source>
        <translation>%1 „%2“ ist keine ganze Zahl; schreiben Sie sie wie 12</translation>
    </message>
    <message>
        <source>this is one of the inputs, which are never overwritten; choose another output</source>
        <translation>dies ist eine der Eingaben, und die werden nie überschrieben; wählen Sie eine andere Ausgabe</translation>
    </message>
    <message>
        <source>the picture is damaged, or of a rare kind; save it again as PNG</source>
        <translation>das Bild ist beschädigt oder von seltener Art; speichern Sie es erneut als PNG</translation>
    </message>
    <message>
        <source>the header describes %1 by %2 pixels, far too many for a file of %3 bytes; copy it again, or save it without compression</source>
        <translation>der Header beschreibt %1 × %2 Pixel, viel zu viele für eine Datei von %3 Bytes; kopieren Sie sie erneut oder speichern Sie sie unkomprimiert</translation>
    </message>
    <message>
        <source>the picture has %1 by %2 pixels; choose one of at most %3 a side</source>
        <translation>das Bild hat %1 × %2 Pixel; wählen Sie eines mit höchstens %3 je Seite</translation>
    </message>
    <message>
        <source>an image of %1 by %2 pixels</source>
        <translation>ein Bild mit %1 × %2 Pixeln</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; leads out of this folder; use a plain file name</source>
        <translation>der Name „%1“ führt aus diesem Ordner hinaus; verwenden Sie einen einfachen Dateinamen</translation>
    </message>
    <message>
        <source>this is not a valid project (%1); mend the line, or check that it is the right file</source>
        <translation>dies ist kein gültiges Projekt (%1); korrigieren Sie die Zeile oder prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no view; put it under a line like [views.star_field]</source>
        <translation>„%1“ gehört zu keiner Ansicht; setzen Sie es unter eine Zeile wie [views.star_field]</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The file or folder that the job writes.</source>
        <translation>Die Datei oder der Ordner, wohin der Job schreibt.</translation>
    </message>
    <message>
        <source>this is not a Skybeam project; one starts with the lines format = 1 and workspace = &quot;name&quot;</source>
        <translation>dies ist kein Skybeam-Projekt; ein solches beginnt mit den Zeilen format = 1 und workspace = &quot;name&quot;</translation>
    </message>
    <message>
        <source>the project has format %1, and this version reads up to %2; update Skybeam</source>
        <translation>das Projekt hat das Format %1, diese Version liest aber nur bis %2; aktualisieren Sie Skybeam</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any section; put it under a line like [camera]</source>
        <translation>„%1“ steht außerhalb jedes Abschnitts; setzen Sie es unter eine Zeile wie [camera]</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt kein Beispiel „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is neither on nor off; write true or false</source>
        <translation>%1 „%2“ ist weder an noch aus; schreiben Sie true oder false</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a number in a unit that fits; write it in %3 or a unit of the same kind</source>
        <translation>%1 „%2“ ist keine Zahl in einer passenden Einheit; schreiben Sie sie in %3 oder einer Einheit derselben Art</translation>
    </message>
    <message>
        <source>%1 is %2; it must be %3</source>
        <translation>%1 ist %2; zulässig: %3</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not supported; it must be %3</source>
        <translation>%1 „%2“ wird nicht unterstützt; zulässig: %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>über %1 und höchstens %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value; write section.key=value</source>
        <translation>„%1“ hat keinen Wert; schreiben Sie section.key=value</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos; here; remove it, or see the command&apos;s --help</source>
        <translation>hier gibt es keinen Parameter „%1“; entfernen Sie ihn oder rufen Sie den Befehl mit --help auf</translation>
    </message>
    <message>
        <source>the check %1 differs from the CPU by %2, where %3 is allowed</source>
        <translation>die Prüfung %1 weicht um %2 von der CPU ab, erlaubt ist %3</translation>
    </message>
    <message>
        <source>the check %1 did not finish: %2</source>
        <translation>die Prüfung %1 wurde nicht abgeschlossen: %2</translation>
    </message>
    <message>
        <source>the GPU is not used: %1</source>
        <translation>die GPU wird nicht verwendet: %1</translation>
    </message>
    <message>
        <source>CUDA, %1</source>
        <translation>CUDA, %1</translation>
    </message>
    <message>
        <source>CPU, one thread, %1</source>
        <translation>CPU, ein Thread, %1</translation>
    </message>
    <message>
        <source>CPU, %1 threads, %2</source>
        <translation>CPU, %1 Threads, %2</translation>
    </message>
    <message>
        <source>this build has no CUDA; set SKYBEAM_CUDA=1 and build again</source>
        <translation>dieser Build hat kein CUDA; setzen Sie SKYBEAM_CUDA=1 und bauen Sie neu</translation>
    </message>
    <message>
        <source>no usable NVIDIA GPU was found (%1)</source>
        <translation>es wurde keine nutzbare NVIDIA-GPU gefunden (%1)</translation>
    </message>
    <message>
        <source>the uv grid</source>
        <translation>das uv-Gitter</translation>
    </message>
    <message>
        <source>%1 samples are too many for one transform; select fewer</source>
        <translation>%1 Messwerte sind zu viele für eine Transformation; wählen Sie weniger aus</translation>
    </message>
    <message>
        <source>the pixels are far too coarse for the spatial frequencies; choose smaller ones</source>
        <translation>die Pixel sind für die Ortsfrequenzen viel zu grob; wählen Sie kleinere</translation>
    </message>
    <message>
        <source>the field is too wide for these baselines; choose fewer or smaller pixels</source>
        <translation>das Feld ist für diese Basislinien zu weit; wählen Sie weniger oder kleinere Pixel</translation>
    </message>
    <message>
        <source>visibilities above the memory budget cannot be kept here (%1); name another folder in TMPDIR, or raise input.memory_gb</source>
        <translation>Visibilitäten über dem Speicherbudget lassen sich hier nicht ablegen (%1); geben Sie in TMPDIR einen anderen Ordner an oder erhöhen Sie input.memory_gb</translation>
    </message>
    <message>
        <source>%1 visibilities are too many for memory, and need %2 GB of this folder&apos;s %3 GB; choose fewer, or name another folder in TMPDIR</source>
        <translation>%1 Visibilitäten passen nicht in den Arbeitsspeicher und brauchen %2 GB, dieser Ordner bietet %3 GB; wählen Sie weniger oder geben Sie in TMPDIR einen anderen Ordner an</translation>
    </message>
    <message>
        <source>the file has no rows; check that it is the right file</source>
        <translation>die Datei hat keine Zeilen; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>there is no source &apos;%1&apos;; choose one of %2</source>
        <translation>es gibt keine Quelle „%1“; wählen Sie aus: %2</translation>
    </message>
    <message>
        <source>the phase centre lies %1″ from the first file&apos;s, or in another frame; only pointings within an arcminute are imaged together</source>
        <translation>das Phasenzentrum liegt %1″ von dem der ersten Datei entfernt oder in einem anderen System; nur Ausrichtungen innerhalb einer Bogenminute werden gemeinsam abgebildet</translation>
    </message>
    <message>
        <source>the file has the sources %1; the first is imaged unless another is chosen</source>
        <translation>die Datei enthält die Quellen %1; abgebildet wird die erste, sofern keine andere gewählt ist</translation>
    </message>
    <message>
        <source>the source&apos;s position is not on the sky; export the file again</source>
        <translation>die Position der Quelle liegt nicht am Himmel; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>%1 cannot be formed from the correlations %2; choose another product</source>
        <translation>%1 lässt sich aus den Korrelationen %2 nicht bilden; wählen Sie ein anderes Produkt</translation>
    </message>
    <message>
        <source>pooled weights give only Stokes I; choose another rule for %1</source>
        <translation>gepoolte Gewichte ergeben nur Stokes I; wählen Sie für %1 eine andere Regel</translation>
    </message>
    <message>
        <source>the data have no correlations; export the file again</source>
        <translation>die Daten haben keine Korrelationen; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>channel %1 has the frequency %2 Hz; export the file again</source>
        <translation>Kanal %1 hat die Frequenz %2 Hz; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the channels %1 to %2 are not a range within the file&apos;s 1 to %3</source>
        <translation>die Kanäle %1 bis %2 sind kein Bereich innerhalb der Kanäle 1 bis %3 der Datei</translation>
    </message>
    <message>
        <source>there is nothing to image: every visibility is flagged (%1), not finite (%2) or an autocorrelation (%3 rows); check the flags, or choose other data</source>
        <translation>es gibt nichts abzubilden: Jede Visibilität ist geflaggt (%1), nicht endlich (%2) oder eine Autokorrelation (%3 Zeilen); prüfen Sie die Flags oder wählen Sie andere Daten</translation>
    </message>
    <message>
        <source>%1 samples are not finite, and have been flagged</source>
        <translation>%1 Messwerte sind nicht endlich und wurden geflaggt</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the wrong type; export the file again</source>
        <translation>die Spalte „%1“ hat den falschen Typ; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>this is not UVFITS, a Measurement Set or HEC text, whose first line is the number of visibilities; check that it is the right file</source>
        <translation>dies ist weder UVFITS noch ein Measurement Set noch HEC-Text, dessen erste Zeile die Anzahl der Visibilitäten ist; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the line has %1 values; write u v w real imaginary weight</source>
        <translation>die Zeile hat %1 Werte; schreiben Sie u v w Realteil Imaginärteil Gewicht</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>der Wert</translation>
    </message>
    <message>
        <source>the first line promises %1 visibilities, and there are %2; copy the file again, or correct the count</source>
        <translation>die erste Zeile kündigt %1 Visibilitäten an, es sind aber %2; kopieren Sie die Datei erneut oder korrigieren Sie die Anzahl</translation>
    </message>
    <message>
        <source>HEC text does not record its frequency; 100 MHz is assumed unless input.text_frequency_hz is set</source>
        <translation>HEC-Text nennt seine Frequenz nicht; es werden 100 MHz angenommen, sofern input.text_frequency_hz nicht gesetzt ist</translation>
    </message>
    <message>
        <source>there is no column %1; choose another</source>
        <translation>es gibt keine Spalte %1; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>this folder is not a Measurement Set: it has no table.dat</source>
        <translation>dieser Ordner ist kein Measurement Set: table.dat fehlt</translation>
    </message>
    <message>
        <source>the Measurement Set cannot be read (%1); copy it again, or export UVFITS</source>
        <translation>das Measurement Set lässt sich nicht lesen (%1); kopieren Sie es erneut oder exportieren Sie UVFITS</translation>
    </message>
    <message>
        <source>a set of %1 visibilities</source>
        <translation>ein Satz von %1 Visibilitäten</translation>
    </message>
    <message>
        <source>this is a FITS image, not visibilities; choose a UVFITS file</source>
        <translation>dies ist ein FITS-Bild, keine Visibilitäten; wählen Sie eine UVFITS-Datei</translation>
    </message>
    <message>
        <source>this FITS file has no random groups, so it is not UVFITS; export FITS-IDI and FITAB tables with FITTP or exportuvfits</source>
        <translation>diese FITS-Datei hat keine Random Groups, ist also kein UVFITS; exportieren Sie FITS-IDI- und FITAB-Tabellen mit FITTP oder exportuvfits</translation>
    </message>
    <message>
        <source>axis %1 (&apos;%2&apos;) has %3 elements, which cannot be read; export the file again</source>
        <translation>Achse %1 („%2“) hat %3 Elemente, was sich nicht lesen lässt; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the file is cut short at row %1; copy it again</source>
        <translation>die Datei bricht in Zeile %1 ab; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>BITPIX is %1, which FITS does not allow; copy it again</source>
        <translation>BITPIX ist %1, was FITS nicht erlaubt; kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>%1 does not apply to this kind of file; leave it out</source>
        <translation>%1 gilt nicht für diese Art von Datei; lassen Sie es weg</translation>
    </message>
    <message>
        <source>the file is packed; unpack it first</source>
        <translation>die Datei ist gepackt; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>there is no antenna &apos;%1&apos;; the data have: %2</source>
        <translation>es gibt keine Antenne „%1“; die Daten enthalten: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no box; write baseline, time or channel and two limits, then amplitude, phase, real or imaginary and two limits, and then any antennas</source>
        <translation>„%1“ ist keine Box; schreiben Sie baseline, time oder channel und zwei Grenzen, dann amplitude, phase, real oder imaginary und zwei Grenzen und dann beliebige Antennen</translation>
    </message>
    <message>
        <source>this job needs all visibilities in memory; average them with input.average_s, choose fewer channels, or raise input.memory_gb</source>
        <translation>diese Aufgabe braucht alle Visibilitäten im Speicher; mitteln Sie sie mit input.average_s, wählen Sie weniger Kanäle oder erhöhen Sie input.memory_gb</translation>
    </message>
    <message>
        <source>a cube needs at least two channels; choose more, or make an image</source>
        <translation>ein Kubus braucht mindestens zwei Kanäle; wählen Sie mehr oder erstellen Sie ein Bild</translation>
    </message>
    <message>
        <source>channel %1 is not evenly spaced with the others; choose those of one IF or window with input.first_channel and input.last_channel, or regrid the data</source>
        <translation>Kanal %1 hat nicht denselben Abstand wie die anderen; wählen Sie mit input.first_channel und input.last_channel die einer IF oder eines Fensters, oder rastern Sie die Daten neu</translation>
    </message>
    <message>
        <source>the data name no rest frequency, which velocities need; give cube.rest_mhz</source>
        <translation>die Daten nennen keine Ruhefrequenz, die für Geschwindigkeiten nötig ist; geben Sie cube.rest_mhz an</translation>
    </message>
    <message>
        <source>the channels %1 to %2 are not within the cube&apos;s %3 to %4</source>
        <translation>die Kanäle %1 bis %2 liegen nicht innerhalb der Kanäle %3 bis %4 des Kubus</translation>
    </message>
    <message>
        <source>the flags leave nothing to image; remove some of them</source>
        <translation>die Flags lassen nichts zum Abbilden übrig; entfernen Sie einige</translation>
    </message>
    <message>
        <source>%1 channels have no data; they are blank, and the moments lack their flux</source>
        <translation>%1 Kanäle haben keine Daten; sie sind leer, und den Momenten fehlt ihr Fluss</translation>
    </message>
    <message>
        <source>the numbers have both points and commas, so the mark in &apos;%1&apos; may be for thousands; use one decimal mark, and none for thousands</source>
        <translation>die Zahlen enthalten Punkte und Kommas, das Zeichen in „%1“ könnte also Tausender trennen; verwenden Sie ein einziges Dezimalzeichen und keine Tausendertrennung</translation>
    </message>
    <message>
        <source>the table AIPS FG (version %1) has been applied; switch input.flag_table off to ignore it</source>
        <translation>die Tabelle AIPS FG (Version %1) wurde angewendet; schalten Sie input.flag_table aus, um sie zu ignorieren</translation>
    </message>
    <message>
        <source>the file lacks %1, which UVFITS needs; export it again</source>
        <translation>der Datei fehlt %1, was UVFITS verlangt; exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the kernels&apos; texture</source>
        <translation>die Textur der Kernel</translation>
    </message>
    <message>
        <source>OpenGL cannot run the HEC gridder (%1); install Mesa&apos;s EGL, choose smaller textures, or choose another gridder</source>
        <translation>OpenGL kann den HEC-Gridder nicht ausführen (%1); installieren Sie EGL von Mesa, wählen Sie kleinere Texturen oder einen anderen Gridder</translation>
    </message>
    <message>
        <source>W-projection would need kernels %1 cells wide; choose a smaller field, or w-stacking</source>
        <translation>die W-Projektion bräuchte %1 Zellen breite Kernel; wählen Sie ein kleineres Feld oder W-Stacking</translation>
    </message>
    <message>
        <source>u (cells)</source>
        <translation>u (Zellen)</translation>
    </message>
    <message>
        <source>v (cells)</source>
        <translation>v (Zellen)</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Real part</source>
        <translation>Realteil</translation>
    </message>
    <message>
        <source>Imaginary part</source>
        <translation>Imaginärteil</translation>
    </message>
    <message>
        <source>Closure phase of %1</source>
        <translation>Closure-Phase von %1</translation>
    </message>
    <message>
        <source>Log closure amplitude of %1</source>
        <translation>Log. Closure-Amplitude von %1</translation>
    </message>
    <message>
        <source>Flux, Jy</source>
        <translation>Fluss, Jy</translation>
    </message>
    <message>
        <source>East, mas</source>
        <translation>Ost, mas</translation>
    </message>
    <message>
        <source>North, mas</source>
        <translation>Nord, mas</translation>
    </message>
    <message>
        <source>Major axis, mas</source>
        <translation>Große Achse, mas</translation>
    </message>
    <message>
        <source>Axial ratio</source>
        <translation>Achsenverhältnis</translation>
    </message>
    <message>
        <source>Angle, °</source>
        <translation>Winkel, °</translation>
    </message>
    <message>
        <source>From the core, mas</source>
        <translation>Vom Kern, mas</translation>
    </message>
    <message>
        <source>Brightness temperature, K</source>
        <translation>Helligkeitstemperatur, K</translation>
    </message>
    <message>
        <source>the data do not support another component: the best has a significance of %1, and %2 is needed</source>
        <translation>die Daten stützen keine weitere Komponente: Die beste hat eine Signifikanz von %1, nötig ist %2</translation>
    </message>
    <message>
        <source>Compare the visibilities, or their closure quantities, with a source model.</source>
        <translation>Die Visibilitäten oder ihre Closure-Größen mit einem Quellmodell vergleichen.</translation>
    </message>
    <message>
        <source>The points of the plot, as CSV.</source>
        <translation>Die Punkte des Diagramms als CSV.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>Daten und Modell</translation>
    </message>
    <message>
        <source>Mean χ²</source>
        <translation>Mittleres χ²</translation>
    </message>
    <message>
        <source>Save Plotted Data…</source>
        <translation>Daten des Diagramms speichern…</translation>
    </message>
    <message>
        <source>Fit points, Gaussians, discs, spheres and rings to the visibilities.</source>
        <translation>Punkte, Gaußfunktionen, Scheiben, Kugeln und Ringe an die Visibilitäten anpassen.</translation>
    </message>
    <message>
        <source>The fitted model, in Difmap&apos;s format.</source>
        <translation>Das angepasste Modell im Format von Difmap.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>there is no satellite; name its mod file (--satellite)</source>
        <translation>es gibt keinen Mond; nennen Sie seine mod-Datei (--satellite)</translation>
    </message>
    <message>
        <source>Cross section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Share of the echo</source>
        <translation>Anteil am Echo</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Plane of the sky</source>
        <translation>Himmelsebene</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>Reduziertes χ²</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>Save the System&apos;s Frames…</source>
        <translation>Bilder des Systems speichern…</translation>
    </message>
    <message>
        <source>the model has no echo in the chosen region; choose another</source>
        <translation>das Modell hat im gewählten Bereich kein Echo; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Facet</source>
        <translation>Facette</translation>
    </message>
    <message>
        <source>Map Echo</source>
        <translation>Echo zuordnen</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>Facetten</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>Karte speichern…</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Save Fitted Model…</source>
        <translation>Angepasstes Modell speichern…</translation>
    </message>
    <message>
        <source>Difmap models (*.mod)</source>
        <translation>Difmap-Modelle (*.mod)</translation>
    </message>
    <message>
        <source>the list is empty; write it like 64, 128</source>
        <translation>die Liste ist leer; schreiben Sie sie wie 64, 128</translation>
    </message>
    <message>
        <source>the table of kernels</source>
        <translation>die Tabelle der Kernel</translation>
    </message>
    <message>
        <source>the list of tiles</source>
        <translation>die Liste der Kacheln</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2 numbers; separate groups with semicolons</source>
        <translation>„%1“ braucht %2 Zahlen; trennen Sie Gruppen durch Semikolons</translation>
    </message>
    <message>
        <source>the mask has %1 by %2 pixels, and the image %3; make them equal</source>
        <translation>die Maske hat %1 × %2 Pixel, das Bild aber %3 je Seite; gleichen Sie beide an</translation>
    </message>
    <message>
        <source>the boxes and the mask leave CLEAN no pixel of the image; move or remove them</source>
        <translation>die Boxen und die Maske lassen CLEAN kein Pixel des Bildes; verschieben oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>the cell is too coarse for %1 of the %2 samples; %3″ would suit the baselines</source>
        <translation>die Zelle ist für %1 der %2 Messwerte zu grob; %3″ würde zu den Basislinien passen</translation>
    </message>
    <message>
        <source>the beam&apos;s minor axis is longer than its major axis; give the major axis too</source>
        <translation>die kleine Achse des Beams ist länger als seine große; geben Sie auch die große Achse an</translation>
    </message>
    <message>
        <source>no Gaussian fits the dirty beam; give clean.beam_major_arcsec for a restoring beam</source>
        <translation>an den Dirty Beam lässt sich keine Gauß-Funktion fitten; geben Sie für einen Clean Beam clean.beam_major_arcsec an</translation>
    </message>
    <message>
        <source>CLEAN began to diverge, and ended early; lower its gains, or draw boxes</source>
        <translation>CLEAN begann zu divergieren und endete vorzeitig; verringern Sie die Gain-Werte oder ziehen Sie Boxen</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>v</source>
        <translation>v</translation>
    </message>
    <message>
        <source>Relative weight</source>
        <translation>Relatives Gewicht</translation>
    </message>
    <message>
        <source>the taper leaves no baseline any weight; choose a narrower one</source>
        <translation>der Taper lässt keiner Basislinie ein Gewicht; wählen Sie einen schmaleren</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>there is no room to unpack this in %1; unpack it with gunzip</source>
        <translation>in %1 ist kein Platz, um dies zu entpacken; entpacken Sie es mit gunzip</translation>
    </message>
    <message>
        <source>the packed file is damaged; copy it again</source>
        <translation>die gepackte Datei ist beschädigt; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>the image is shown in pixels alone: %1</source>
        <translation>das Bild wird nur in Pixeln gezeigt: %1</translation>
    </message>
    <message>
        <source>this FITS file holds no image; check that it is the right file</source>
        <translation>diese FITS-Datei enthält kein Bild; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>there is no image &apos;%1&apos; in this file; choose one of %2</source>
        <translation>in dieser Datei gibt es kein Bild &apos;%1&apos;; wählen Sie eines von %2</translation>
    </message>
    <message>
        <source>axis %1 is turned or uneven, so it counts pixels</source>
        <translation>Achse %1 ist gedreht oder ungleichmäßig und zählt daher Pixel</translation>
    </message>
    <message>
        <source>Spread of the velocity</source>
        <translation>Streuung der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Polarised intensity</source>
        <translation>Polarisierte Intensität</translation>
    </message>
    <message>
        <source>Image and CLEAN each channel of a spectral line, and form its moments.</source>
        <translation>Jeden Kanal einer Spektrallinie abbilden, mit CLEAN entfalten und die Momente bilden.</translation>
    </message>
    <message>
        <source>The restored cube, as FITS. Files ending in -moment0, -moment1 and -moment2 go beside it.</source>
        <translation>Der restaurierte Kubus als FITS. Daneben entstehen Dateien mit den Endungen -moment0, -moment1 und -moment2.</translation>
    </message>
    <message>
        <source>A FITS image or cube. It may be packed by fpack or gzip.</source>
        <translation>Ein FITS-Bild oder -Kubus. Die Datei darf mit fpack oder gzip gepackt sein.</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>The name of the image within the file, or its number from 0. Empty is the first image.</source>
        <translation>Der Name des Bildes in der Datei oder seine Nummer ab 0. Leer ist das erste Bild.</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>Another image of the same field, whose contours can be laid over the first.</source>
        <translation>Ein weiteres Bild desselben Feldes, dessen Konturen über das erste gelegt werden können.</translation>
    </message>
    <message>
        <source>Its extension</source>
        <translation>Seine Erweiterung</translation>
    </message>
    <message>
        <source>The name or the number of the second image within its file.</source>
        <translation>Der Name oder die Nummer des zweiten Bildes in seiner Datei.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Kubus</translation>
    </message>
    <message>
        <source>The plane of a cube, from 1, along its first axis of depth that is not polarisation.</source>
        <translation>Die Ebene eines Kubus, ab 1, entlang seiner ersten Tiefenachse, die keine Polarisation ist.</translation>
    </message>
    <message>
        <source>The place, from 1, along the Stokes axis and any further axes.</source>
        <translation>Die Stelle, ab 1, entlang der Stokes-Achse und aller weiteren Achsen.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>A region file of DS9.</source>
        <translation>Eine Regionendatei von DS9.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>More regions in the words of DS9, such as &apos;image; circle(40,52,9)&apos;.</source>
        <translation>Weitere Regionen in der Schreibweise von DS9, etwa &apos;image; circle(40,52,9)&apos;.</translation>
    </message>
    <message>
        <source>Fit Gaussians</source>
        <translation>Gauß-Anpassung</translation>
    </message>
    <message>
        <source>Fits a Gaussian on a flat background to each region that has an area.</source>
        <translation>Passt an jede Region mit einer Fläche eine Gaußfunktion auf flachem Hintergrund an.</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaus</translation>
    </message>
    <message>
        <source>A list like 0.5, 10%, 3sigma: values, shares of the peak, or multiples of the noise. Empty starts at three times the noise, and doubles.</source>
        <translation>Eine Liste wie 0.5, 10%, 3sigma: Werte, Anteile des Maximums oder Vielfache des Rauschens. Leer beginnt beim dreifachen Rauschen und verdoppelt.</translation>
    </message>
    <message>
        <source>open at most two images with one file of regions</source>
        <translation>öffnen Sie höchstens zwei Bilder mit einer Regionendatei</translation>
    </message>
    <message>
        <source>Flux of the line</source>
        <translation>Fluss der Linie</translation>
    </message>
    <message>
        <source>Mean velocity</source>
        <translation>Mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Save Cube…</source>
        <translation>Kubus speichern…</translation>
    </message>
    <message>
        <source>Image and CLEAN Stokes I, Q, U and V, and form the polarised intensity and its angle.</source>
        <translation>Stokes I, Q, U und V abbilden, mit CLEAN entfalten und die polarisierte Intensität und ihren Winkel bilden.</translation>
    </message>
    <message>
        <source>The four restored images, as FITS. Files ending in -intensity and -angle go beside it.</source>
        <translation>Die vier restaurierten Bilder als FITS. Daneben entstehen Dateien mit den Endungen -intensity und -angle.</translation>
    </message>
    <message>
        <source>Stokes I and the electric vectors</source>
        <translation>Stokes I und E-Vektoren</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Save Polarisation…</source>
        <translation>Polarisation speichern…</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>RR</source>
        <translation>RR</translation>
    </message>
    <message>
        <source>LL</source>
        <translation>LL</translation>
    </message>
    <message>
        <source>RL</source>
        <translation>RL</translation>
    </message>
    <message>
        <source>LR</source>
        <translation>LR</translation>
    </message>
    <message>
        <source>XX</source>
        <translation>XX</translation>
    </message>
    <message>
        <source>YY</source>
        <translation>YY</translation>
    </message>
    <message>
        <source>XY</source>
        <translation>XY</translation>
    </message>
    <message>
        <source>YX</source>
        <translation>YX</translation>
    </message>
    <message>
        <source>Source model</source>
        <translation>Quellmodell</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>A model in Difmap&apos;s format. A v after a number lets the fit change it.</source>
        <translation>Ein Modell im Format von Difmap. Ein v nach einer Zahl gibt sie für den Fit frei.</translation>
    </message>
    <message>
        <source>The lines of a Difmap model, with semicolons between them. They take the place of the file&apos;s.</source>
        <translation>Die Zeilen eines Difmap-Modells, durch Semikolons getrennt. Sie ersetzen die der Datei.</translation>
    </message>
    <message>
        <source>Model fit</source>
        <translation>Modellfit</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>Fit an</translation>
    </message>
    <message>
        <source>Visibilities</source>
        <translation>Visibilitäten</translation>
    </message>
    <message>
        <source>Amplitudes and closure phases</source>
        <translation>Amplituden, Closure-Phasen</translation>
    </message>
    <message>
        <source>Closure quantities</source>
        <translation>Closure-Größen</translation>
    </message>
    <message>
        <source>Closure phases do not depend on the antennas&apos; phases, and closure amplitudes not on their gains.</source>
        <translation>Closure-Phasen hängen nicht von den Phasen der Antennen ab, Closure-Amplituden nicht von ihren Gains.</translation>
    </message>
    <message>
        <source>Add components</source>
        <translation>Neue Komponenten</translation>
    </message>
    <message>
        <source>Adds up to so many components at the residual&apos;s peak, for as long as the data support them. Without a model, 0 stands for 4.</source>
        <translation>Fügt am Maximum des Residuums bis zu so viele Komponenten hinzu, solange die Daten sie stützen. Ohne Modell steht 0 für 4.</translation>
    </message>
    <message>
        <source>Bootstrap trials</source>
        <translation>Bootstrap-Läufe</translation>
    </message>
    <message>
        <source>Fits so many resampled copies of the data, for errors that allow for correlated residuals.</source>
        <translation>Passt so viele neu gezogene Kopien der Daten an, für Fehler, die korrelierte Residuen berücksichtigen.</translation>
    </message>
    <message>
        <source>Redshift</source>
        <translation>Rotverschiebung</translation>
    </message>
    <message>
        <source>Brightness temperatures are multiplied by 1 + z.</source>
        <translation>Helligkeitstemperaturen werden mit 1 + z multipliziert.</translation>
    </message>
    <message>
        <source>0 compares the model with the data, and changes nothing.</source>
        <translation>0 vergleicht das Modell mit den Daten und ändert nichts.</translation>
    </message>
    <message>
        <source>The same seed gives the same bootstrap trials.</source>
        <translation>Derselbe Startwert ergibt dieselben Bootstrap-Läufe.</translation>
    </message>
    <message>
        <source>Self-calibration</source>
        <translation>Selbstkalibration</translation>
    </message>
    <message>
        <source>Hybrid mapping</source>
        <translation>Hybrid-Mapping</translation>
    </message>
    <message>
        <source>Compact flux</source>
        <translation>Kompakter Fluss</translation>
    </message>
    <message>
        <source>Hybrid mapping takes turns of CLEAN and self-calibration. Closure quantities suit a few stations, and are taken for an array like the EHT, or when a compact flux is given.</source>
        <translation>Hybrid Mapping wechselt zwischen CLEAN und Selbstkalibrierung ab. Closure-Größen eignen sich für wenige Stationen und werden für ein Array wie das EHT oder bei angegebenem kompaktem Fluss verwendet.</translation>
    </message>
    <message>
        <source>The flux of an image from closure quantities. 0 finds it from the data.</source>
        <translation>Der Fluss eines Bildes aus Closure-Größen. 0 bestimmt ihn aus den Daten.</translation>
    </message>
    <message>
        <source>Width of the prior</source>
        <translation>Breite des Priors</translation>
    </message>
    <message>
        <source>Of the round Gaussian that such an image starts from and leans to. 0 takes the narrowest with which the data are fitted.</source>
        <translation>Der runden Gaußfunktion, von der ein solches Bild ausgeht und zu der es neigt. 0 nimmt die schmalste, mit der die Daten passen.</translation>
    </message>
    <message>
        <source>Solve for amplitudes</source>
        <translation>Amplituden lösen</translation>
    </message>
    <message>
        <source>Corrects the antennas&apos; amplitudes after their phases. Hybrid mapping keeps their geometric mean at 1.</source>
        <translation>Korrigiert nach den Phasen auch die Amplituden der Antennen. Hybrid-Mapping hält ihr geometrisches Mittel bei 1.</translation>
    </message>
    <message>
        <source>Interval of the phases</source>
        <translation>Phasenintervall</translation>
    </message>
    <message>
        <source>The time that one solution spans, within a scan. 0 takes the shortest that the signal allows.</source>
        <translation>Die Zeit, die eine Lösung innerhalb eines Scans umfasst. 0 nimmt die kürzeste, die das Signal erlaubt.</translation>
    </message>
    <message>
        <source>Interval of the amplitudes</source>
        <translation>Amplitudenintervall</translation>
    </message>
    <message>
        <source>0 takes the whole observation, and shorter times only if the data call for them.</source>
        <translation>0 nimmt die ganze Beobachtung, und kürzere Zeiten nur, wenn die Daten es verlangen.</translation>
    </message>
    <message>
        <source>Least signal to noise</source>
        <translation>Kleinstes SNR</translation>
    </message>
    <message>
        <source>An antenna&apos;s data are flagged where its phase is found less surely than this.</source>
        <translation>Die Daten einer Antenne werden geflaggt, wo ihre Phase unsicherer bestimmt ist.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Höchstzahl Runden</translation>
    </message>
    <message>
        <source>Of each stage of hybrid mapping. 0 calibrates once, against the source model or else a point.</source>
        <translation>Je Stufe des Hybrid-Mappings. 0 kalibriert einmal, gegen das Quellmodell oder sonst einen Punkt.</translation>
    </message>
    <message>
        <source>Save the calibrated data</source>
        <translation>Daten mitspeichern</translation>
    </message>
    <message>
        <source>Writes them as UVFITS beside the map.</source>
        <translation>Schreibt die kalibrierten Daten als UVFITS neben die Karte.</translation>
    </message>
    <message>
        <source>Plot of the data</source>
        <translation>Diagramm der Daten</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Closure phase</source>
        <translation>Closure-Phase</translation>
    </message>
    <message>
        <source>Log closure amplitude</source>
        <translation>Log. Closure-Amplitude</translation>
    </message>
    <message>
        <source>What is plotted, for the data and for the source model.</source>
        <translation>Was für die Daten und das Quellmodell aufgetragen wird.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>For a closure quantity, the baseline is the longest of its antennas.</source>
        <translation>Bei einer Closure-Größe zählt die längste Basislinie ihrer Antennen.</translation>
    </message>
    <message>
        <source>One antenna shows its baselines, and several those among them. A closure phase takes three, and a closure amplitude four. Empty takes all, or the first few.</source>
        <translation>Eine Antenne zeigt ihre Basislinien, mehrere die zwischen ihnen. Eine Closure-Phase braucht drei, eine Closure-Amplitude vier. Leer nimmt alle oder die ersten.</translation>
    </message>
    <message>
        <source>Spectral cube</source>
        <translation>Spektralkubus</translation>
    </message>
    <message>
        <source>Rest frequency</source>
        <translation>Ruhefrequenz</translation>
    </message>
    <message>
        <source>Of the line, for radio velocities. 0 takes the file&apos;s.</source>
        <translation>Der Linie, für Radiogeschwindigkeiten. 0 nimmt die der Datei.</translation>
    </message>
    <message>
        <source>Line-free channels</source>
        <translation>Linienfreie Kanäle</translation>
    </message>
    <message>
        <source>&apos;first last&apos;, with semicolons between ranges. The continuum is fitted to them in each row, and subtracted. Empty subtracts nothing.</source>
        <translation>„erster letzter“, mit Semikolons zwischen Bereichen. Das Kontinuum wird in jeder Zeile an sie angepasst und abgezogen. Leer zieht nichts ab.</translation>
    </message>
    <message>
        <source>Order of the continuum</source>
        <translation>Grad des Kontinuums</translation>
    </message>
    <message>
        <source>0 fits a constant, and 1 a slope too.</source>
        <translation>0 passt eine Konstante an, 1 auch eine Steigung.</translation>
    </message>
    <message>
        <source>Threshold of the moments</source>
        <translation>Schwelle der Momente</translation>
    </message>
    <message>
        <source>Only channels this far from zero count for the mean velocity and its spread.</source>
        <translation>Nur Kanäle, die so weit von null entfernt sind, zählen für die mittlere Geschwindigkeit und ihre Streuung.</translation>
    </message>
    <message>
        <source>More visibilities of the same target, which are imaged together with the first file&apos;s.</source>
        <translation>Weitere Visibilitäten desselben Ziels, die mit denen der ersten Datei abgebildet werden.</translation>
    </message>
    <message>
        <source>A UVFITS file, a Measurement Set or HEC text. Without one, an observation is simulated.</source>
        <translation>Eine UVFITS-Datei, ein Measurement Set oder HEC-Text. Ohne Angabe wird eine Beobachtung simuliert.</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>Zweite Datei</translation>
    </message>
    <message>
        <source>Third file</source>
        <translation>Dritte Datei</translation>
    </message>
    <message>
        <source>Fourth file</source>
        <translation>Vierte Datei</translation>
    </message>
    <message>
        <source>The name or number of the source to image. Empty takes the first.</source>
        <translation>Name oder Nummer der abzubildenden Quelle. Ohne Angabe gilt die erste.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>First channel</source>
        <translation>Erster Kanal</translation>
    </message>
    <message>
        <source>Channels count from 1, through all IFs or spectral windows.</source>
        <translation>Kanäle zählen ab 1, durch alle IFs oder Spektralfenster hindurch.</translation>
    </message>
    <message>
        <source>Last channel</source>
        <translation>Letzter Kanal</translation>
    </message>
    <message>
        <source>0 means the file&apos;s last channel.</source>
        <translation>0 steht für den letzten Kanal der Datei.</translation>
    </message>
    <message>
        <source>Average over</source>
        <translation>Mitteln über</translation>
    </message>
    <message>
        <source>Averages each baseline over this time as it is read. The phases must be steady for that long. 0 is none.</source>
        <translation>Mittelt jede Basislinie beim Lesen über diese Zeit. Die Phasen müssen so lange stabil sein. 0 mittelt nicht.</translation>
    </message>
    <message>
        <source>Shift to the east</source>
        <translation>Versatz nach Osten</translation>
    </message>
    <message>
        <source>Moves the phase centre, and so the middle of the image, by this offset.</source>
        <translation>Verschiebt das Phasenzentrum und damit die Bildmitte um diesen Betrag.</translation>
    </message>
    <message>
        <source>Shift to the north</source>
        <translation>Versatz nach Norden</translation>
    </message>
    <message>
        <source>Stokes weights</source>
        <translation>Stokes-Gewichte</translation>
    </message>
    <message>
        <source>Inverse variance</source>
        <translation>Inverse Varianz</translation>
    </message>
    <message>
        <source>Circle %1</source>
        <translation>Kreis %1</translation>
    </message>
    <message>
        <source>Ellipse %1</source>
        <translation>Ellipse %1</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Box %1</translation>
    </message>
    <message>
        <source>Polygon %1</source>
        <translation>Polygon %1</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>Schnitt %1</translation>
    </message>
    <message>
        <source>Ruler %1</source>
        <translation>Lineal %1</translation>
    </message>
    <message>
        <source>Vector %1</source>
        <translation>Vektor %1</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Beschriftung %1</translation>
    </message>
    <message>
        <source>Sector %1</source>
        <translation>Sektor %1</translation>
    </message>
    <message>
        <source>Ring %1</source>
        <translation>Ring %1</translation>
    </message>
    <message>
        <source>it holds no pixel with data</source>
        <translation>sie enthält kein Pixel mit Daten</translation>
    </message>
    <message>
        <source>Net flux</source>
        <translation>Nettofluss</translation>
    </message>
    <message>
        <source>a flux needs a restored image and its beam</source>
        <translation>ein Fluss braucht ein restauriertes Bild und dessen Beam</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Net sum</source>
        <translation>Nettosumme</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Root mean square</source>
        <translation>Quadratisches Mittel</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Pixels without data</source>
        <translation>Pixel ohne Daten</translation>
    </message>
    <message>
        <source>Area in beams</source>
        <translation>Fläche in Beams</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Major FWHM</source>
        <translation>Große FWHM</translation>
    </message>
    <message>
        <source>Minor FWHM</source>
        <translation>Kleine FWHM</translation>
    </message>
    <message>
        <source>FWHM along x</source>
        <translation>FWHM entlang x</translation>
    </message>
    <message>
        <source>FWHM along y</source>
        <translation>FWHM entlang y</translation>
    </message>
    <message>
        <source>Major, without the beam</source>
        <translation>Groß, ohne Beam</translation>
    </message>
    <message>
        <source>Minor, without the beam</source>
        <translation>Klein, ohne Beam</translation>
    </message>
    <message>
        <source>Residual rms</source>
        <translation>RMS des Residuums</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>Entlang y</translation>
    </message>
    <message>
        <source>Length in pixels</source>
        <translation>Länge in Pixeln</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Gepoolt</translation>
    </message>
    <message>
        <source>How two correlations are combined. WSClean uses the minimum. Pooled is for I only, and accepts a single hand.</source>
        <translation>Wie zwei Korrelationen kombiniert werden. WSClean verwendet das Minimum. „Gepoolt“ gilt nur für I und lässt auch eine einzelne Polarisation zu.</translation>
    </message>
    <message>
        <source>Data column</source>
        <translation>Datenspalte</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>DATA</translation>
    </message>
    <message>
        <source>CORRECTED_DATA</source>
        <translation>CORRECTED_DATA</translation>
    </message>
    <message>
        <source>MODEL_DATA</source>
        <translation>MODEL_DATA</translation>
    </message>
    <message>
        <source>For a Measurement Set. Automatic takes CORRECTED_DATA if it exists.</source>
        <translation>Für ein Measurement Set. „Automatisch“ nimmt CORRECTED_DATA, falls vorhanden.</translation>
    </message>
    <message>
        <source>Frequency of text</source>
        <translation>Frequenz (Text)</translation>
    </message>
    <message>
        <source>For HEC text, which does not record its frequency. 0 assumes the format&apos;s usual 100 MHz.</source>
        <translation>Für HEC-Text, der seine Frequenz nicht nennt. Bei 0 gelten die für das Format üblichen 100 MHz.</translation>
    </message>
    <message>
        <source>Axes of text</source>
        <translation>Achsen (Text)</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Negate u</source>
        <translation>u negieren</translation>
    </message>
    <message>
        <source>Negate u and w</source>
        <translation>u, w negieren</translation>
    </message>
    <message>
        <source>For HEC text: the right-ascension switch of the programs that write it.</source>
        <translation>Für HEC-Text: der Rektaszensionsschalter der Programme, die ihn schreiben.</translation>
    </message>
    <message>
        <source>Apply flag table</source>
        <translation>Mit Flag-Tabelle</translation>
    </message>
    <message>
        <source>Leave out what the newest AIPS FG table of a UVFITS file lists.</source>
        <translation>Weglassen, was die neueste Tabelle AIPS FG einer UVFITS-Datei auflistet.</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>Speicherbudget</translation>
    </message>
    <message>
        <source>Visibilities that need more are kept in a temporary file, and stream from it in chunks. Images come on top. 0 takes half of the machine&apos;s memory.</source>
        <translation>Visibilitäten, die mehr brauchen, werden in einer temporären Datei gehalten und stückweise daraus gelesen. Bilder kommen hinzu. Bei 0 gilt die Hälfte des Arbeitsspeichers.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Time elapsed</source>
        <translation>Verstrichene Zeit</translation>
    </message>
    <message>
        <source>Use only the start of the observation. Raise it to see the Earth&apos;s turning fill the uv plane.</source>
        <translation>Nur den Anfang der Beobachtung verwenden. Erhöhen Sie den Wert, um zu sehen, wie die Erddrehung die uv-Ebene füllt.</translation>
    </message>
    <message>
        <source>Flagged antennas</source>
        <translation>Flags: Antennen</translation>
    </message>
    <message>
        <source>Names or numbers of antennas to leave out, separated by commas.</source>
        <translation>Namen oder Nummern wegzulassender Antennen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Flagged times</source>
        <translation>Flags: Zeiten</translation>
    </message>
    <message>
        <source>&apos;from to&apos; in hours since the first sample, with semicolons between ranges.</source>
        <translation>„von bis“ in Stunden seit dem ersten Messwert, mit Semikolons zwischen den Bereichen.</translation>
    </message>
    <message>
        <source>Flagged amplitudes</source>
        <translation>Flags: Amplituden</translation>
    </message>
    <message>
        <source>Boxes on the amplitude plot: two baseline lengths in wavelengths, then two amplitudes in Jy. Semicolons separate boxes.</source>
        <translation>Boxen im Amplitudendiagramm: zwei Basislinienlängen in Wellenlängen, dann zwei Amplituden in Jy. Semikolons trennen die Boxen.</translation>
    </message>
    <message>
        <source>Flagged points</source>
        <translation>Flags: Punkte</translation>
    </message>
    <message>
        <source>Boxes on any plot of the data, like &apos;time 1 2 phase -180 0 BR FD&apos;, with semicolons between them. Antennas are optional.</source>
        <translation>Boxen in einem Diagramm der Daten, wie „time 1 2 phase -180 0 BR FD“, durch Semikolons getrennt. Antennen sind optional.</translation>
    </message>
    <message>
        <source>Shortest baseline</source>
        <translation>Kürzeste Basislinie</translation>
    </message>
    <message>
        <source>Shorter baselines are left out.</source>
        <translation>Kürzere Basislinien werden weggelassen.</translation>
    </message>
    <message>
        <source>Longest baseline</source>
        <translation>Längste Basislinie</translation>
    </message>
    <message>
        <source>Longer baselines are left out. 0 is no limit.</source>
        <translation>Längere Basislinien werden weggelassen. 0 ist keine Grenze.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pixels along one side. Unless given, it is proposed from the shortest baselines.</source>
        <translation>Pixel entlang einer Seite. Ohne Angabe wird die Größe aus den kürzesten Basislinien vorgeschlagen.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>The width of a pixel. Unless given, it is proposed from the longest baseline.</source>
        <translation>Die Breite eines Pixels. Ohne Angabe wird sie aus der längsten Basislinie vorgeschlagen.</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Gewichtung</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Briggs</source>
        <translation>Briggs</translation>
    </message>
    <message>
        <source>Trades sensitivity against resolution.</source>
        <translation>Wägt Empfindlichkeit gegen Auflösung ab.</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>-2 is close to uniform weighting, and 2 close to natural. The definition is WSClean&apos;s.</source>
        <translation>-2 liegt nahe an uniformer, 2 nahe an natürlicher Gewichtung. Die Definition ist die von WSClean.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Taper</translation>
    </message>
    <message>
        <source>Smooths the image with a Gaussian of this full width at half maximum. 0 is none.</source>
        <translation>Glättet das Bild mit einer Gauß-Funktion dieser Halbwertsbreite. Bei 0 wird nicht geglättet.</translation>
    </message>
    <message>
        <source>Correct for w</source>
        <translation>w korrigieren</translation>
    </message>
    <message>
        <source>Allows for the sky&apos;s curvature. Without it, the edge of a wide field blurs.</source>
        <translation>Berücksichtigt die Krümmung des Himmels. Ohne dies verschwimmt der Rand eines weiten Feldes.</translation>
    </message>
    <message>
        <source>Correct the primary beam</source>
        <translation>Primärbeam korrigieren</translation>
    </message>
    <message>
        <source>Also divides the image by the response of one dish, as far as that is above a fifth.</source>
        <translation>Teilt das Bild zusätzlich durch die Empfindlichkeit einer Antenne, soweit diese über einem Fünftel liegt.</translation>
    </message>
    <message>
        <source>Dish diameter</source>
        <translation>Spiegeldurchmesser</translation>
    </message>
    <message>
        <source>Of an evenly lit dish with the telescope&apos;s beam. 0 takes it from the data.</source>
        <translation>Eines gleichmäßig ausgeleuchteten Spiegels mit dem Beam des Teleskops. 0 nimmt ihn aus den Daten.</translation>
    </message>
    <message>
        <source>Gridder</source>
        <translation>Gridder</translation>
    </message>
    <message>
        <source>W-stacking</source>
        <translation>W-Stacking</translation>
    </message>
    <message>
        <source>Exact sum</source>
        <translation>Exakte Summe</translation>
    </message>
    <message>
        <source>HEC</source>
        <translation>HEC</translation>
    </message>
    <message>
        <source>W-projection</source>
        <translation>W-Projektion</translation>
    </message>
    <message>
        <source>W-stacking reaches a stated accuracy, and is the quickest. The exact sum is for small problems. The other two are those of the HEC thesis.</source>
        <translation>W-Stacking erreicht eine vorgegebene Genauigkeit und ist am schnellsten. Die exakte Summe ist für kleine Probleme. Die beiden anderen stammen aus der HEC-Arbeit.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The relative L2 error allowed against the exact sum. Below 1e-6, images are written in double precision.</source>
        <translation>Der erlaubte relative L2-Fehler gegenüber der exakten Summe. Unter 1e-6 werden Bilder in doppelter Genauigkeit geschrieben.</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Reflective</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>Isotrop</translation>
    </message>
    <message>
        <source>Whether a texture holds a whole kernel, one quadrant or one radius. Isotropic leaves the image&apos;s corners empty.</source>
        <translation>Ob eine Textur einen ganzen Kernel, einen Quadranten oder einen Radius enthält. „Isotrop“ lässt die Bildecken leer.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächster Wert</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>How textures are read, within a plane and between planes.</source>
        <translation>Wie Texturen gelesen werden, innerhalb einer Ebene und zwischen Ebenen.</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>Texturgröße</translation>
    </message>
    <message>
        <source>Samples along one side of a kernel&apos;s texture.</source>
        <translation>Stützstellen entlang einer Seite der Textur eines Kernels.</translation>
    </message>
    <message>
        <source>W planes</source>
        <translation>w-Ebenen</translation>
    </message>
    <message>
        <source>The number of kernels, evenly spaced in the square root of w.</source>
        <translation>Die Anzahl der Kernel, gleichmäßig in der Wurzel aus w verteilt.</translation>
    </message>
    <message>
        <source>Oversampling</source>
        <translation>Überabtastung</translation>
    </message>
    <message>
        <source>Kernel samples in each cell, along each axis.</source>
        <translation>Stützstellen des Kernels in jeder Zelle, entlang jeder Achse.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>The least size of the uv grid, over that of the image.</source>
        <translation>Die Mindestgröße des uv-Gitters im Verhältnis zu der des Bildes.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Samples across the phase screen from which a kernel is made. 0 takes as many as its support needs.</source>
        <translation>Stützstellen über den Phasenschirm, aus dem ein Kernel entsteht. Bei 0 so viele, wie sein Träger braucht.</translation>
    </message>
    <message>
        <source>Sub-region</source>
        <translation>Teilbereich</translation>
    </message>
    <message>
        <source>Render only the rectangle of the grid that the kernels reach.</source>
        <translation>Nur das Rechteck des Gitters rendern, das die Kernel erreichen.</translation>
    </message>
    <message>
        <source>Four channels</source>
        <translation>Vier Kanäle</translation>
    </message>
    <message>
        <source>Grid the weights too, in two more colour channels, and normalise the image by their sum.</source>
        <translation>Auch die Gewichte gridden, in zwei weiteren Farbkanälen, und das Bild auf ihre Summe normieren.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Texture sizes</source>
        <translation>Texturgrößen</translation>
    </message>
    <message>
        <source>Those that the study tries, separated by commas.</source>
        <translation>Die Werte, die die Studie ausprobiert, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Plane counts</source>
        <translation>Ebenenzahlen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>w</source>
        <translation>w</translation>
    </message>
    <message>
        <source>The baseline&apos;s length along the line of sight.</source>
        <translation>Die Länge der Basislinie entlang der Sichtlinie.</translation>
    </message>
    <message>
        <source>CLEAN</source>
        <translation>CLEAN</translation>
    </message>
    <message>
        <source>Cotton-Schwab</source>
        <translation>Cotton-Schwab</translation>
    </message>
    <message>
        <source>Högbom</source>
        <translation>Högbom</translation>
    </message>
    <message>
        <source>Multi-scale</source>
        <translation>Multiskalen</translation>
    </message>
    <message>
        <source>Multi-frequency</source>
        <translation>Multifrequenz</translation>
    </message>
    <message>
        <source>Cotton-Schwab subtracts the model from the visibilities. Högbom works on the image alone, and suits narrow fields. Multi-scale suits extended sources, and finds its own masks. Multi-frequency is the same with a spectral index.</source>
        <translation>Cotton-Schwab zieht das Modell von den Visibilitäten ab. Högbom arbeitet nur im Bild und eignet sich für kleine Felder. Multiskalen eignet sich für ausgedehnte Quellen und findet seine Masken selbst. Multifrequenz ist dasselbe mit einem Spektralindex.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Stop when the residual&apos;s peak is this low. 0 follows the noise.</source>
        <translation>Anhalten, wenn das Maximum des Residuums so niedrig ist. Bei 0 richtet sich die Schwelle nach dem Rauschen.</translation>
    </message>
    <message>
        <source>Automatic threshold</source>
        <translation>Autom. Schwelle</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>Max. Iterationen</translation>
    </message>
    <message>
        <source>The most components to subtract.</source>
        <translation>Wie viele Komponenten höchstens abgezogen werden.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>The share of the peak that one iteration subtracts.</source>
        <translation>Der Anteil des Maximums, den eine Iteration abzieht.</translation>
    </message>
    <message>
        <source>Major-cycle gain</source>
        <translation>Hauptzyklus-Gain</translation>
    </message>
    <message>
        <source>The share by which the peak falls before the residual and its noise are worked out afresh.</source>
        <translation>Der Anteil, um den das Maximum fällt, bevor das Residuum und sein Rauschen neu berechnet werden.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Where CLEAN may look: &apos;x y x y&apos; of opposite corners, in pixels from 0, with semicolons between boxes. They keep their place on the sky when the size or the cell changes. Regions in the words of DS9 serve too. Empty is everywhere.</source>
        <translation>Wo CLEAN suchen darf: &apos;x y x y&apos; gegenüberliegender Ecken, in Pixeln ab 0, mit Semikolons zwischen den Boxen. Sie behalten ihren Ort am Himmel, wenn sich Größe oder Zelle ändern. Auch Regionen in der Schreibweise von DS9 sind möglich. Leer heißt überall.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>A region file of DS9, or a FITS image that is not zero where CLEAN may look. An image without sky coordinates must have the size of CLEAN&apos;s. It adds to the boxes.</source>
        <translation>Eine Regionendatei von DS9 oder ein FITS-Bild, das dort nicht null ist, wo CLEAN suchen darf. Ein Bild ohne Himmelskoordinaten muss die Größe von CLEANs Bild haben. Es kommt zu den Boxen hinzu.</translation>
    </message>
    <message>
        <source>Beam, major axis</source>
        <translation>Beam, gr. Achse</translation>
    </message>
    <message>
        <source>The restoring beam&apos;s full width at half maximum. 0 takes the fit to the dirty beam.</source>
        <translation>Die Halbwertsbreite des Clean Beam. Bei 0 gilt der Fit an den Dirty Beam.</translation>
    </message>
    <message>
        <source>Beam, minor axis</source>
        <translation>Beam, kl. Achse</translation>
    </message>
    <message>
        <source>0 makes a beam of your own round.</source>
        <translation>0 macht einen selbst angegebenen Beam rund.</translation>
    </message>
    <message>
        <source>Beam, angle</source>
        <translation>Beam, Winkel</translation>
    </message>
    <message>
        <source>Of your beam&apos;s major axis, from north through east.</source>
        <translation>Der Winkel der großen Achse Ihres Beams, von Nord über Ost.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>Y, like the VLA</source>
        <translation>Y wie das VLA</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus Datei</translation>
    </message>
    <message>
        <source>Antennas</source>
        <translation>Antennen</translation>
    </message>
    <message>
        <source>The number of baselines grows with its square.</source>
        <translation>Die Zahl der Basislinien wächst mit dem Quadrat dieser Zahl.</translation>
    </message>
    <message>
        <source>The distance of the farthest antenna from the centre. It sets the resolution.</source>
        <translation>Der Abstand der äußersten Antenne von der Mitte. Er bestimmt die Auflösung.</translation>
    </message>
    <message>
        <source>Of the site; north is positive.</source>
        <translation>Breitengrad des Standorts; Norden ist positiv.</translation>
    </message>
    <message>
        <source>Layout file</source>
        <translation>Anordnungsdatei</translation>
    </message>
    <message>
        <source>Antenna positions, as a CASA .cfg file or a table of east, north and up.</source>
        <translation>Antennenpositionen, als .cfg-Datei von CASA oder als Tabelle mit Ost, Nord und Höhe.</translation>
    </message>
    <message>
        <source>Layout&apos;s latitude</source>
        <translation>Standortbreite</translation>
    </message>
    <message>
        <source>For a layout file that does not say where it stands.</source>
        <translation>Für eine Anordnungsdatei, die ihren Standort nicht nennt.</translation>
    </message>
    <message>
        <source>Moved antennas</source>
        <translation>Neue Standorte</translation>
    </message>
    <message>
        <source>New places, as &apos;number east north&apos; in metres, with semicolons between antennas.</source>
        <translation>Neue Standorte, als „Nummer Ost Nord“ in Metern, mit Semikolons zwischen den Antennen.</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>Beobachtung</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Deklination</translation>
    </message>
    <message>
        <source>Baselines trace circles at the pole, and straight lines at the equator.</source>
        <translation>Basislinien beschreiben am Pol Kreise und am Äquator Geraden.</translation>
    </message>
    <message>
        <source>Right ascension</source>
        <translation>Rektaszension</translation>
    </message>
    <message>
        <source>First hour angle</source>
        <translation>Stundenwinkel ab</translation>
    </message>
    <message>
        <source>0 is the source&apos;s transit.</source>
        <translation>0 ist der Meridiandurchgang der Quelle.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>Zeitschritte</translation>
    </message>
    <message>
        <source>Evenly spaced, with both ends included.</source>
        <translation>In gleichen Abständen, beide Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Of the first channel.</source>
        <translation>Frequenz des ersten Kanals.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Each channel samples the uv plane at another radius.</source>
        <translation>Jeder Kanal tastet die uv-Ebene bei einem anderen Radius ab.</translation>
    </message>
    <message>
        <source>Channel width</source>
        <translation>Kanalbreite</translation>
    </message>
    <message>
        <source>The step from one channel to the next.</source>
        <translation>Der Schritt von einem Kanal zum nächsten.</translation>
    </message>
    <message>
        <source>Calibrate the antennas on the source itself, and make its map.</source>
        <translation>Die Antennen an der Quelle selbst kalibrieren und ihre Karte erstellen.</translation>
    </message>
    <message>
        <source>The dirty image, as FITS. Beside it go CLEAN&apos;s images, and files ending in -gains.csv and -calibrated.uvfits.</source>
        <translation>Das Dirty Image als FITS. Daneben entstehen die Bilder von CLEAN und Dateien mit den Endungen -gains.csv und -calibrated.uvfits.</translation>
    </message>
    <message>
        <source>Self-calibrate</source>
        <translation>Selbstkalibrieren</translation>
    </message>
    <message>
        <source>Restored image</source>
        <translation>Restauriertes Bild</translation>
    </message>
    <message>
        <source>Phases of the gains</source>
        <translation>Phasen der Gains</translation>
    </message>
    <message>
        <source>Amplitudes of the gains</source>
        <translation>Amplituden der Gains</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Save Map and Calibrated Data…</source>
        <translation>Karte und kalibrierte Daten speichern…</translation>
    </message>
    <message>
        <source>FITS images (*.fits)</source>
        <translation>FITS-Bilder (*.fits)</translation>
    </message>
    <message>
        <source>Save one source with its flags, in all its channels and correlations.</source>
        <translation>Eine Quelle mit ihren Flags in allen Kanälen und Korrelationen speichern.</translation>
    </message>
    <message>
        <source>VLA A</source>
        <translation>VLA A</translation>
    </message>
    <message>
        <source>VLA B</source>
        <translation>VLA B</translation>
    </message>
    <message>
        <source>VLA C</source>
        <translation>VLA C</translation>
    </message>
    <message>
        <source>VLA D</source>
        <translation>VLA D</translation>
    </message>
    <message>
        <source>ALMA C-3</source>
        <translation>ALMA C-3</translation>
    </message>
    <message>
        <source>ALMA C-6</source>
        <translation>ALMA C-6</translation>
    </message>
    <message>
        <source>MeerKAT</source>
        <translation>MeerKAT</translation>
    </message>
    <message>
        <source>VLBA</source>
        <translation>VLBA</translation>
    </message>
    <message>
        <source>EHT 2017</source>
        <translation>EHT 2017</translation>
    </message>
    <message>
        <source>The rule that places the antennas, or a real array.</source>
        <translation>Die Regel, nach der die Antennen stehen, oder ein echtes Array.</translation>
    </message>
    <message>
        <source>More configurations</source>
        <translation>Weitere Konfigurationen</translation>
    </message>
    <message>
        <source>Real arrays at the same site, like vla_c, vla_d. Each repeats the observation on the next day.</source>
        <translation>Echte Arrays am selben Ort, etwa vla_c, vla_d. Jedes wiederholt die Beobachtung am nächsten Tag.</translation>
    </message>
    <message>
        <source>Second layout file</source>
        <translation>Zweite Layoutdatei</translation>
    </message>
    <message>
        <source>A further configuration at the same site, from a file.</source>
        <translation>Eine weitere Konfiguration am selben Ort, aus einer Datei.</translation>
    </message>
    <message>
        <source>The standard deviation of each visibility&apos;s real and imaginary part.</source>
        <translation>Die Standardabweichung des Real- und Imaginärteils jeder Visibilität.</translation>
    </message>
    <message>
        <source>Integration time</source>
        <translation>Integrationszeit</translation>
    </message>
    <message>
        <source>Above 0, each baseline also gets the noise of its two antennas&apos; SEFDs, over this time and one channel.</source>
        <translation>Über 0 erhält jede Basislinie auch das Rauschen aus den SEFDs ihrer beiden Antennen, über diese Zeit und einen Kanal.</translation>
    </message>
    <message>
        <source>The system equivalent flux density of an antenna whose layout gives none.</source>
        <translation>Die systemäquivalente Flussdichte einer Antenne, für die das Layout keine angibt.</translation>
    </message>
    <message>
        <source>Error of the gains</source>
        <translation>Fehler der Gains</translation>
    </message>
    <message>
        <source>The standard deviation of each antenna&apos;s amplitude, which is constant in time.</source>
        <translation>Die Standardabweichung der Amplitude jeder Antenne, die zeitlich konstant ist.</translation>
    </message>
    <message>
        <source>Error of the phases</source>
        <translation>Fehler der Phasen</translation>
    </message>
    <message>
        <source>The standard deviation of each antenna&apos;s phase, which wanders in time.</source>
        <translation>Die Standardabweichung der Phase jeder Antenne, die mit der Zeit wandert.</translation>
    </message>
    <message>
        <source>Time scale of the phases</source>
        <translation>Zeitskala der Phasen</translation>
    </message>
    <message>
        <source>After this time an antenna&apos;s phase has forgotten its value.</source>
        <translation>Nach dieser Zeit hat die Phase einer Antenne ihren Wert vergessen.</translation>
    </message>
    <message>
        <source>The same seed gives the same noise.</source>
        <translation>Derselbe Seed ergibt dasselbe Rauschen.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Radio galaxy</source>
        <translation>Radiogalaxie</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Ein Punkt</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Zwei Punkte</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Punktraster</translation>
    </message>
    <message>
        <source>What the array looks at.</source>
        <translation>Was das Array beobachtet.</translation>
    </message>
    <message>
        <source>Sky file</source>
        <translation>Himmelsdatei</translation>
    </message>
    <message>
        <source>A FITS, PNG, TIFF or JPEG picture, or a table of points and Gaussians.</source>
        <translation>Ein FITS-, PNG-, TIFF- oder JPEG-Bild oder eine Tabelle mit Punkt- und Gauß-Quellen.</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>The width of a built-in model, or of a picture that has no scale of its own.</source>
        <translation>Die Breite eines mitgelieferten Modells oder eines Bildes ohne eigenen Maßstab.</translation>
    </message>
    <message>
        <source>Total flux</source>
        <translation>Gesamtfluss</translation>
    </message>
    <message>
        <source>The sum over a built-in model, or over a PNG, TIFF or JPEG picture.</source>
        <translation>Die Summe über ein mitgeliefertes Modell oder über ein PNG-, TIFF- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>the layout does not give its latitude; %1° is assumed unless array.layout_latitude_deg is set</source>
        <translation>die Anordnung nennt ihren Breitengrad nicht; es werden %1° angenommen, sofern array.layout_latitude_deg nicht gesetzt ist</translation>
    </message>
    <message>
        <source>the array stands in the south, so it observes at the declination %1° unless observing.dec_deg is set</source>
        <translation>das Array steht im Süden und beobachtet daher bei der Deklination %1°, sofern observing.dec_deg nicht gesetzt ist</translation>
    </message>
    <message>
        <source>visibilities that are given as arrays have no times, and cannot be averaged or joined with files</source>
        <translation>als Arrays übergebene Visibilitäten haben keine Zeiten und lassen sich weder mitteln noch mit Dateien verbinden</translation>
    </message>
    <message>
        <source>a bright source lies outside the image, %1″ east and %2″ north of its centre; give imaging.size_px as %3 to take it in</source>
        <translation>eine helle Quelle liegt außerhalb des Bildes, %1″ östlich und %2″ nördlich seiner Mitte; setzen Sie imaging.size_px auf %3, um sie einzuschließen</translation>
    </message>
    <message>
        <source>the source, product, channels and column are chosen from a file; name the file too</source>
        <translation>Quelle, Produkt, Kanäle und Spalte werden aus einer Datei gewählt; geben Sie auch die Datei an</translation>
    </message>
    <message>
        <source>array.more_designs has &apos;%1&apos;, which is no real array; list them like vla_c, vla_d</source>
        <translation>array.more_designs enthält &apos;%1&apos;, das kein echtes Array ist; geben Sie sie wie vla_c, vla_d an</translation>
    </message>
    <message>
        <source>the configuration %1 stands at another site; simulate it into a file of its own, and image the files together</source>
        <translation>die Konfiguration %1 steht an einem anderen Ort; simulieren Sie sie in eine eigene Datei, und bilden Sie die Dateien gemeinsam ab</translation>
    </message>
    <message>
        <source>there is no layout file; name one in array.layout, or choose a design</source>
        <translation>die Anordnungsdatei fehlt; geben Sie in array.layout eine an oder wählen Sie eine Bauform</translation>
    </message>
    <message>
        <source>%1 must be within ±%2</source>
        <translation>%1 muss innerhalb von ±%2 liegen</translation>
    </message>
    <message>
        <source>COFA must be a longitude and a latitude in degrees</source>
        <translation>COFA muss aus einer Länge und einer Breite in Grad bestehen</translation>
    </message>
    <message>
        <source>UTM needs the comments zone=, hemisphere= (N or S) and datum= (WGS84, SAM56 or NAD27); add them</source>
        <translation>UTM braucht die Kommentare zone=, hemisphere= (N oder S) und datum= (WGS84, SAM56 oder NAD27); ergänzen Sie sie</translation>
    </message>
    <message>
        <source>the antenna &apos;%1&apos; lies nowhere near the Earth; give its position in metres</source>
        <translation>die Antenne „%1“ liegt weitab der Erde; geben Sie ihre Position in Metern an</translation>
    </message>
    <message>
        <source>east</source>
        <translation>die Ostkoordinate</translation>
    </message>
    <message>
        <source>north</source>
        <translation>die Nordkoordinate</translation>
    </message>
    <message>
        <source>an array needs from 2 to 2047 antennas, not %1</source>
        <translation>ein Array braucht 2 bis 2047 Antennen, nicht %1</translation>
    </message>
    <message>
        <source>x, y and z count from the Earth&apos;s centre, and these lie deep inside the Earth</source>
        <translation>x, y und z zählen vom Erdmittelpunkt, und diese liegen tief im Inneren der Erde</translation>
    </message>
    <message>
        <source>the coordinate system %1 is not read; use XYZ, LOC or UTM</source>
        <translation>das Koordinatensystem %1 wird nicht gelesen; verwenden Sie XYZ, LOC oder UTM</translation>
    </message>
    <message>
        <source>there is no sky file; name one in sky.sky_file, or choose a model</source>
        <translation>die Himmelsdatei fehlt; geben Sie in sky.sky_file eine an oder wählen Sie ein Modell</translation>
    </message>
    <message>
        <source>the picture is black; choose one with light on a dark ground</source>
        <translation>das Bild ist schwarz; wählen Sie eines mit Licht auf dunklem Grund</translation>
    </message>
    <message>
        <source>this is no source on the sky; write l m flux, with l and m in cells</source>
        <translation>dies ist keine Quelle am Himmel; schreiben Sie l m Fluss, mit l und m in Zellen</translation>
    </message>
    <message>
        <source>the flux</source>
        <translation>der Fluss</translation>
    </message>
    <message>
        <source>the first line promises %1 sources, and there are %2; correct it</source>
        <translation>die erste Zeile kündigt %1 Quellen an, es sind aber %2; korrigieren Sie sie</translation>
    </message>
    <message>
        <source>Reference frequency</source>
        <translation>Referenzfrequenz</translation>
    </message>
    <message>
        <source>the right ascension must be within ±360°, and the declination within ±90°; check the columns and their units</source>
        <translation>die Rektaszension muss innerhalb von ±360° liegen und die Deklination innerhalb von ±90°; prüfen Sie die Spalten und ihre Einheiten</translation>
    </message>
    <message>
        <source>source %1 lies over 90° from the phase centre; list the sources of one field, and point at it</source>
        <translation>Quelle %1 liegt mehr als 90° vom Phasenzentrum entfernt; listen Sie die Quellen eines Feldes auf und richten Sie darauf aus</translation>
    </message>
    <message>
        <source>the sizes under &apos;%1&apos; may be in degrees or in arcseconds</source>
        <translation>die Größen unter &apos;%1&apos; können in Grad oder in Bogensekunden angegeben sein</translation>
    </message>
    <message>
        <source>the columns seem to hold offsets, and not places on the sky</source>
        <translation>die Spalten scheinen Versätze zu enthalten und keine Orte am Himmel</translation>
    </message>
    <message>
        <source>the places are of the equinox %1; convert them to J2000</source>
        <translation>die Örter gelten für das Äquinoktium %1; rechnen Sie sie auf J2000 um</translation>
    </message>
    <message>
        <source>the source is beyond the horizon; give offsets in arcseconds</source>
        <translation>die Quelle liegt jenseits des Horizonts; geben Sie die Ablagen in Bogensekunden an</translation>
    </message>
    <message>
        <source>this source has a shape, but no heading gives its major axis</source>
        <translation>diese Quelle hat eine Form, aber keine Überschrift gibt ihre große Achse an</translation>
    </message>
    <message>
        <source>this source has a spectral index, but nothing gives its reference frequency in Hz</source>
        <translation>diese Quelle hat einen Spektralindex, aber nichts gibt ihre Referenzfrequenz in Hz an</translation>
    </message>
    <message>
        <source>the file lists no sources; give a picture, or a table with the columns east_arcsec, north_arcsec and flux_jy</source>
        <translation>die Datei nennt keine Quellen; geben Sie ein Bild oder eine Tabelle mit den Spalten east_arcsec, north_arcsec und flux_jy an</translation>
    </message>
    <message>
        <source>the layout %1 is fixed; leave input.ra_unit and the names of columns at their defaults</source>
        <translation>das Format %1 ist fest; belassen Sie input.ra_unit und die Spaltennamen bei ihren Standardwerten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, or is out of range</source>
        <translation>„%1“ ist keine Zahl oder liegt außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit and stays below 24; it is read as hours, unless input.ra_unit (--ra-unit) says degrees</source>
        <translation>die Spalte „%1“ nennt keine Einheit und bleibt unter 24; sie wird als Stunden gelesen, sofern input.ra_unit (--ra-unit) nicht auf degrees steht</translation>
    </message>
    <message>
        <source>%1 rows have only zeros for position and magnitude, and are skipped</source>
        <translation>%1 Zeilen haben nur Nullen für Position und Helligkeit und werden übersprungen</translation>
    </message>
    <message>
        <source>the motions are too small for mas/yr, and are read as rad/yr</source>
        <translation>die Eigenbewegungen sind für mas/yr zu klein und werden als rad/yr gelesen</translation>
    </message>
    <message>
        <source>%1; no row is usable, so check the columns</source>
        <translation>%1; keine Zeile ist verwendbar, prüfen Sie daher die Spalten</translation>
    </message>
    <message>
        <source>none of its %1 rows has both a position and a magnitude; export it again</source>
        <translation>keine der %1 Zeilen hat sowohl eine Position als auch eine Magnitude; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>%1; rows skipped for such a cell: %2</source>
        <translation>%1; wegen einer solchen Zelle übersprungene Zeilen: %2</translation>
    </message>
    <message>
        <source>the catalogue has no star &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>der Katalog enthält keinen Stern „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the catalogue has no star &apos;%1&apos;; give a name such as Vega, or a whole identifier</source>
        <translation>der Katalog enthält keinen Stern „%1“; geben Sie einen Namen wie Vega oder eine vollständige Kennung an</translation>
    </message>
    <message>
        <source>the table has over %1 columns; export only those that are needed</source>
        <translation>die Tabelle hat über %1 Spalten; exportieren Sie nur die nötigen</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos; among %2</source>
        <translation>es gibt keine Spalte „%1“ unter %2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states another unit than input.ra_unit; set that to auto</source>
        <translation>die Spalte „%1“ nennt eine andere Einheit als input.ra_unit; setzen Sie diesen Parameter auf auto</translation>
    </message>
    <message>
        <source>a quotation mark is never closed; mend the line</source>
        <translation>ein Anführungszeichen wird nie geschlossen; korrigieren Sie die Zeile</translation>
    </message>
    <message>
        <source>the file ends in the middle of this row; copy it again</source>
        <translation>die Datei endet mitten in dieser Zeile; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>column %1 does not hold one number or text a row; choose another</source>
        <translation>Spalte %1 enthält nicht genau eine Zahl oder einen Text je Zeile; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has no finite number in this row; mend the row, or remove it</source>
        <translation>die Spalte &apos;%1&apos; hat in dieser Zeile keine endliche Zahl; berichtigen oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>this FITS file holds no table, or is cut short before it; choose a catalogue</source>
        <translation>diese FITS-Datei enthält keine Tabelle oder bricht davor ab; wählen Sie einen Katalog</translation>
    </message>
    <message>
        <source>the positions are for the equinox B1950; use the J2000 edition</source>
        <translation>die Positionen gelten für das Äquinoktium B1950; verwenden Sie die Ausgabe für J2000</translation>
    </message>
    <message>
        <source>input.catalog_epoch_yr is %1; give a year such as 2016, or 0</source>
        <translation>input.catalog_epoch_yr ist %1; geben Sie ein Jahr wie 2016 oder 0 an</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1); copy the file again</source>
        <translation>das XML ist beschädigt oder abgeschnitten (%1); kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>this XML file holds no VOTable; choose a catalogue</source>
        <translation>diese XML-Datei enthält keine VOTable; wählen Sie einen Katalog</translation>
    </message>
    <message>
        <source>the file has over %1 MB of XML outside its tables&apos; rows; export the one table alone</source>
        <translation>die Datei hat über %1 MB XML außerhalb ihrer Tabellenzeilen; exportieren Sie nur die eine Tabelle</translation>
    </message>
    <message>
        <source>a VOTable with %1 data is not read; export it as TABLEDATA or BINARY2</source>
        <translation>eine VOTable mit %1-Daten wird nicht gelesen; exportieren Sie sie als TABLEDATA oder BINARY2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the unknown type &apos;%2&apos;; export the table again</source>
        <translation>die Spalte „%1“ hat den unbekannten Typ „%2“; exportieren Sie die Tabelle erneut</translation>
    </message>
    <message>
        <source>the table&apos;s STREAM is not base64 within the file; export it as TABLEDATA</source>
        <translation>der STREAM der Tabelle liegt nicht als base64 in der Datei; exportieren Sie sie als TABLEDATA</translation>
    </message>
    <message>
        <source>the table&apos;s data end in the middle of a row; copy the file again</source>
        <translation>die Daten der Tabelle enden mitten in einer Zeile; kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>a frame of this size</source>
        <translation>ein Bild dieser Größe</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>a solution is not written as %1; end the name in .csv, or for one picture in .fits</source>
        <translation>eine Lösung wird nicht als %1 geschrieben; lassen Sie den Namen auf .csv enden, oder für ein einzelnes Bild auf .fits</translation>
    </message>
    <message>
        <source>%1. Pictures that did not solve: %2 of %3</source>
        <translation>%1. Nicht gelöste Bilder: %2 von %3</translation>
    </message>
    <message>
        <source>both a picture and centroids are given; leave one out</source>
        <translation>sowohl ein Bild als auch Schwerpunkte sind angegeben; lassen Sie eines weg</translation>
    </message>
    <message>
        <source>Identify the stars of a picture, and find its attitude. Without a picture, solve the simulated frame.</source>
        <translation>Die Sterne eines Bildes erkennen und seine Lage bestimmen. Ohne Bild wird das simulierte gelöst.</translation>
    </message>
    <message>
        <source>The picture with its WCS as .fits, or a .csv table of its stars. For a folder, a .csv table of the attitudes.</source>
        <translation>Das Bild mit seinem WCS als .fits oder eine .csv-Tabelle seiner Sterne. Für einen Ordner eine .csv-Tabelle der Lagen.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Identified stars</source>
        <translation>Erkannte Sterne</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Sigma across</source>
        <translation>Sigma quer</translation>
    </message>
    <message>
        <source>Sigma about</source>
        <translation>Sigma Roll</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Save Solution…</source>
        <translation>Lösung speichern…</translation>
    </message>
    <message>
        <source>FITS with WCS, or a CSV table (*.fits *.csv)</source>
        <translation>FITS mit WCS oder eine CSV-Tabelle (*.fits *.csv)</translation>
    </message>
    <message>
        <source>the attitude file sets the rates, so those of the section motion are not used</source>
        <translation>die Lagedatei bestimmt die Drehraten, daher werden die des Abschnitts motion nicht verwendet</translation>
    </message>
    <message>
        <source>the attitude file is not used until attitude.source is file</source>
        <translation>die Lagedatei wird erst verwendet, wenn attitude.source auf file steht</translation>
    </message>
    <message>
        <source>nadir and Sun pointing set the rates, so those of the section motion are not used</source>
        <translation>Nadir- und Sonnenausrichtung legen die Drehraten fest, daher werden die des Abschnitts motion nicht verwendet</translation>
    </message>
    <message>
        <source>the date and the orbit set the velocity, so that of the section motion is not used</source>
        <translation>Datum und Bahn legen die Geschwindigkeit fest, daher wird die des Abschnitts motion nicht verwendet</translation>
    </message>
    <message>
        <source>the orbit file is not used until orbit.observer is file</source>
        <translation>die Bahndatei wird erst verwendet, wenn orbit.observer auf file steht</translation>
    </message>
    <message>
        <source>the baffle file is not used until the observer has a date</source>
        <translation>die Blendendatei wird erst verwendet, wenn der Beobachter ein Datum hat</translation>
    </message>
    <message>
        <source>the mounting is not used, as both the attitude and the rates are given as the camera&apos;s own</source>
        <translation>die Einbaulage wird nicht verwendet, da sowohl die Lage als auch die Drehraten für die Kamera selbst angegeben sind</translation>
    </message>
    <message>
        <source>the PSF file is not used until psf.shape is file</source>
        <translation>die PSF-Datei wird erst verwendet, wenn psf.shape auf file steht</translation>
    </message>
    <message>
        <source>the table of this PSF errs by up to %1 of the peak; lower psf.stamp_px, or set simulator.method to auto</source>
        <translation>die Tabelle dieser PSF weicht um bis zu %1 des Maximums ab; verringern Sie psf.stamp_px oder setzen Sie simulator.method auf auto</translation>
    </message>
    <message>
        <source>the metadata before this line lack %1; add it</source>
        <translation>in den Metadaten vor dieser Zeile fehlt %1; ergänzen Sie es</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be %3 or %4</source>
        <translation>%1 ist „%2“; der Wert muss %3 oder %4 sein</translation>
    </message>
    <message>
        <source>ATTITUDE_TYPE %1 is not read; export quaternions or Euler angles</source>
        <translation>ATTITUDE_TYPE %1 wird nicht gelesen; exportieren Sie Quaternionen oder Euler-Winkel</translation>
    </message>
    <message>
        <source>one of REF_FRAME_A and REF_FRAME_B, which are %1 and %2, must be that of the sky, the Earth or the orbit, such as ICRF, ITRF or LVLH, and the other the body&apos;s; export the attitude against such a frame</source>
        <translation>von REF_FRAME_A und REF_FRAME_B, hier %1 und %2, muss eines das System des Himmels, der Erde oder der Bahn sein, etwa ICRF, ITRF oder LVLH, und das andere das des Körpers; exportieren Sie die Lage gegen ein solches System</translation>
    </message>
    <message>
        <source>a sample needs a time and %1 numbers; mend the line, or copy the file again</source>
        <translation>ein Stützpunkt braucht eine Zeit und %1 Zahlen; korrigieren Sie die Zeile oder kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the file ends without DATA_STOP; copy it again</source>
        <translation>die Datei endet ohne DATA_STOP; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the distortion folds the picture over itself before its edge; make camera.k1, k2, p1 and p2 smaller, or narrow the field of view</source>
        <translation>die Verzeichnung faltet das Bild noch vor dem Rand über sich selbst; verringern Sie camera.k1, k2, p1 und p2 oder verkleinern Sie das Sichtfeld</translation>
    </message>
    <message>
        <source>the time %1 s lies after this sample, which ends its segment at %2 s; change sequence.start_s, or make fewer frames</source>
        <translation>die Zeit %1 s liegt nach diesem Stützpunkt, der sein Segment bei %2 s beendet; ändern Sie sequence.start_s oder erzeugen Sie weniger Bilder</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; may count days or seconds; name its column time_d or time_s</source>
        <translation>die Zeit „%1“ kann Tage oder Sekunden zählen; nennen Sie ihre Spalte time_d oder time_s</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; cannot be read; give seconds, or 2026-01-01T00:00:10.5</source>
        <translation>die Zeit „%1“ lässt sich nicht lesen; geben Sie Sekunden an oder ein Datum wie 2026-01-01T00:00:10.5</translation>
    </message>
    <message>
        <source>this quaternion has length %1; an attitude needs one of length 1</source>
        <translation>dieses Quaternion hat die Länge %1; eine Lage braucht eines der Länge 1</translation>
    </message>
    <message>
        <source>this time is no later than the one before it; sort the samples by time</source>
        <translation>diese Zeit liegt nicht nach der vorigen; sortieren Sie die Stützpunkte nach der Zeit</translation>
    </message>
    <message>
        <source>the file holds no attitude sample; copy it again</source>
        <translation>die Datei enthält keinen Stützpunkt der Lage; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>this CK holds the structures %1; name one of them as input.spice_id (--spice-id)</source>
        <translation>dieser CK enthält die Strukturen %1; nennen Sie eine davon als input.spice_id (--spice-id)</translation>
    </message>
    <message>
        <source>SPICE cannot read this kernel (%1); copy it again</source>
        <translation>SPICE kann diesen Kernel nicht lesen (%1); kopieren Sie ihn erneut</translation>
    </message>
    <message>
        <source>a CK counts the ticks of a spacecraft&apos;s clock; name the kernel of clock %1 as input.clock_file (--clock-file), or open both files together</source>
        <translation>ein CK zählt die Takte einer Borduhr; nennen Sie den Kernel der Uhr %1 als input.clock_file (--clock-file) oder öffnen Sie beide Dateien zusammen</translation>
    </message>
    <message>
        <source>this kernel does not describe clock %1 at the CK&apos;s times (%2); take that spacecraft&apos;s latest SCLK</source>
        <translation>dieser Kernel beschreibt die Uhr %1 nicht zu den Zeiten des CK (%2); nehmen Sie den neuesten SCLK dieses Raumfahrzeugs</translation>
    </message>
    <message>
        <source>this CK needs over %1 samples; cut out the time that you need with NAIF&apos;s ckslicer</source>
        <translation>dieser CK braucht über %1 Stützpunkte; schneiden Sie die benötigte Zeit mit ckslicer von NAIF aus</translation>
    </message>
    <message>
        <source>this attitude is given against SPICE&apos;s frame %1, which is not known; add the text kernels that define it to the clock&apos;s, or take the CK of the spacecraft&apos;s body</source>
        <translation>diese Lage ist gegen das unbekannte SPICE-System %1 angegeben; fügen Sie die Textkernel, die es definieren, dem der Uhr hinzu oder nehmen Sie den CK des Raumfahrzeugkörpers</translation>
    </message>
    <message>
        <source>a frame is not written as %1; end the name in .fits, .png or .tiff</source>
        <translation>ein Bild wird nicht als %1 geschrieben; lassen Sie den Namen auf .fits, .png oder .tiff enden</translation>
    </message>
    <message>
        <source>without sensor.noise a frame holds fractions of electrons; write it as FITS</source>
        <translation>ohne sensor.noise enthält ein Bild Bruchteile von Elektronen; schreiben Sie es als FITS</translation>
    </message>
    <message>
        <source>this is no PNG, TIFF, JPEG or FITS picture; check that it is the right file</source>
        <translation>dies ist kein PNG-, TIFF-, JPEG- oder FITS-Bild; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>this folder holds no PNG, TIFF, JPEG or FITS picture; check that it is the right one</source>
        <translation>dieser Ordner enthält kein PNG-, TIFF-, JPEG- oder FITS-Bild; prüfen Sie, ob es der richtige ist</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>Sternzentriert</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>the table wins from %1</source>
        <translation>die Tabelle gewinnt ab %1</translation>
    </message>
    <message>
        <source>the table does not win</source>
        <translation>die Tabelle gewinnt nicht</translation>
    </message>
    <message>
        <source>%1 on 1024 × 1024 pixels; %2; %3</source>
        <translation>%1 auf 1024 × 1024 Pixeln; %2; %3</translation>
    </message>
    <message>
        <source>Stamps of 10 × 10</source>
        <translation>Stempel von 10 × 10</translation>
    </message>
    <message>
        <source>Side of the region of interest (px)</source>
        <translation>Seitenlänge des Stempels (px)</translation>
    </message>
    <message>
        <source>8192 stars</source>
        <translation>8192 Sterne</translation>
    </message>
    <message>
        <source>Time for a frame</source>
        <translation>Zeit für ein Bild</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Speed-up over the sequential simulator</source>
        <translation>Beschleunigung gegenüber dem sequenziellen Simulator</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Overhead: the picture&apos;s memory, tables and transfers</source>
        <translation>Zusatzaufwand: Bildspeicher, Tabellen und Übertragungen</translation>
    </message>
    <message>
        <source>Share of the time (%)</source>
        <translation>Anteil an der Zeit (%)</translation>
    </message>
    <message>
        <source>the PSF is to come from a file; name one as input.psf_file (--psf-file)</source>
        <translation>die PSF soll aus einer Datei kommen; geben Sie eine als input.psf_file (--psf-file) an</translation>
    </message>
    <message>
        <source>the stars would trail over %1 pixels; lower the rate or the exposure time</source>
        <translation>die Sterne zögen Spuren von %1 Pixeln; verringern Sie die Drehrate oder die Belichtungszeit</translation>
    </message>
    <message>
        <source>the stars move nearly as fast as the rolling shutter; lower the rate or exposure.line_time_s</source>
        <translation>die Sterne bewegen sich fast so schnell wie der Rolling Shutter; verringern Sie die Drehrate oder exposure.line_time_s</translation>
    </message>
    <message>
        <source>smearing so many stars so far</source>
        <translation>die Berechnung so vieler so langer Sternspuren</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Pixels in a row.</source>
        <translation>Pixel in einer Zeile.</translation>
    </message>
    <message>
        <source>Rows. 0 makes the sensor square.</source>
        <translation>Zeilen. 0 macht den Sensor quadratisch.</translation>
    </message>
    <message>
        <source>Scale from</source>
        <translation>Maßstab aus</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Residuals × %1</source>
        <translation>Residuen × %1</translation>
    </message>
    <message>
        <source>From the principal point</source>
        <translation>Abstand vom Hauptpunkt</translation>
    </message>
    <message>
        <source>Outward residual</source>
        <translation>Residuum nach außen</translation>
    </message>
    <message>
        <source>Fit the lens, the PSF, the zero point and the noise to a photograph of the sky, or a folder of them.</source>
        <translation>Objektiv, PSF, Nullpunkt und Rauschen an ein Foto des Himmels oder einen Ordner davon anpassen.</translation>
    </message>
    <message>
        <source>The camera as OpenCV reads it: .yml, .xml or .json.</source>
        <translation>Die Kamera, wie OpenCV sie liest: .yml, .xml oder .json.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Map of residuals</source>
        <translation>Karte der Residuen</translation>
    </message>
    <message>
        <source>Residuals by radius</source>
        <translation>Residuen nach Radius</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>Residual of bright stars</source>
        <translation>Residuum heller Sterne</translation>
    </message>
    <message>
        <source>Save Calibration…</source>
        <translation>Kalibrierung speichern…</translation>
    </message>
    <message>
        <source>OpenCV calibrations (*.yml *.xml *.json)</source>
        <translation>OpenCV-Kalibrierungen (*.yml *.xml *.json)</translation>
    </message>
    <message>
        <source>What sets the size of a pixel on the sky.</source>
        <translation>Was die Größe eines Pixels am Himmel bestimmt.</translation>
    </message>
    <message>
        <source>From the left edge to the right one, without distortion.</source>
        <translation>Vom linken zum rechten Rand, ohne Verzeichnung.</translation>
    </message>
    <message>
        <source>Of the lens.</source>
        <translation>Brennweite des Objektivs.</translation>
    </message>
    <message>
        <source>Pixel pitch</source>
        <translation>Pixelabstand</translation>
    </message>
    <message>
        <source>From one pixel to the next, after any binning.</source>
        <translation>Von einem Pixel zum nächsten, nach etwaigem Binning.</translation>
    </message>
    <message>
        <source>Radial k1</source>
        <translation>Radial k1</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r². A negative one makes a barrel.</source>
        <translation>Der Koeffizient von r² in OpenCV. Ein negativer ergibt eine tonnenförmige Verzeichnung.</translation>
    </message>
    <message>
        <source>Radial k2</source>
        <translation>Radial k2</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁴.</source>
        <translation>Der Koeffizient von r⁴ in OpenCV.</translation>
    </message>
    <message>
        <source>Tangential p1</source>
        <translation>Tangential p1</translation>
    </message>
    <message>
        <source>OpenCV&apos;s first tangential coefficient.</source>
        <translation>Der erste tangentiale Koeffizient in OpenCV.</translation>
    </message>
    <message>
        <source>Tangential p2</source>
        <translation>Tangential p2</translation>
    </message>
    <message>
        <source>OpenCV&apos;s second tangential coefficient.</source>
        <translation>Der zweite tangentiale Koeffizient in OpenCV.</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation>Vignettierung</translation>
    </message>
    <message>
        <source>The share of light lost in a corner. The loss grows with the square of the radius.</source>
        <translation>Der Anteil des Lichts, der in einer Ecke verloren geht. Der Verlust wächst mit dem Quadrat des Radius.</translation>
    </message>
    <message>
        <source>PSF</source>
        <translation>PSF</translation>
    </message>
    <message>
        <source>Elliptical Gaussian</source>
        <translation>Gauß, elliptisch</translation>
    </message>
    <message>
        <source>Defocused</source>
        <translation>Defokussiert</translation>
    </message>
    <message>
        <source>Airy</source>
        <translation>Airy</translation>
    </message>
    <message>
        <source>From a FITS file</source>
        <translation>Aus FITS-Datei</translation>
    </message>
    <message>
        <source>How a star&apos;s light is spread.</source>
        <translation>Wie das Licht eines Sterns verteilt wird.</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Of the Gaussian, of an ellipse&apos;s short axis, or of the blur of a defocused disc. FWHM is 2.355 times this.</source>
        <translation>Sigma der Gauß-Funktion, der kurzen Achse einer Ellipse oder der Unschärfe einer defokussierten Scheibe. Die FWHM ist das 2,355-Fache.</translation>
    </message>
    <message>
        <source>Axis ratio</source>
        <translation>Achsenverhältnis</translation>
    </message>
    <message>
        <source>The long axis over the short one.</source>
        <translation>Die lange Achse geteilt durch die kurze.</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has a unit that is not read here</source>
        <translation>die Spalte &apos;%1&apos; hat eine Einheit, die hier nicht gelesen wird</translation>
    </message>
    <message>
        <source>this row&apos;s numbers must not be negative, nor the second above %1</source>
        <translation>die Zahlen dieser Zeile dürfen nicht negativ sein und die zweite nicht über %1</translation>
    </message>
    <message>
        <source>%1 stands twice, with different values; remove one row</source>
        <translation>%1 steht zweimal mit verschiedenen Werten; entfernen Sie eine Zeile</translation>
    </message>
    <message>
        <source>a curve needs two rows or more, and a value above 0; check that it is the right file</source>
        <translation>eine Kurve braucht mindestens zwei Zeilen und einen Wert über 0; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no frame; give its number, or a name like frame_000012.png</source>
        <translation>&apos;%1&apos; nennt kein Bild; geben Sie seine Nummer an oder einen Namen wie frame_000012.png</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Baffle</source>
        <translation>Streulichtblende</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Zittern</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>Leistungsdichte</translation>
    </message>
    <message>
        <source>the wavelengths run from %1 to %2 nm, which is no starlight; state their unit in the heading</source>
        <translation>die Wellenlängen reichen von %1 bis %2 nm, was kein Sternlicht ist; nennen Sie ihre Einheit in der Überschrift</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>Schwerpunkte</translation>
    </message>
    <message>
        <source>rows without a centroid are left out: %1</source>
        <translation>Zeilen ohne Schwerpunkt werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>frame %1 has been answered before; remove one row</source>
        <translation>Bild %1 wurde schon beantwortet; entfernen Sie eine Zeile</translation>
    </message>
    <message>
        <source>Of the long axis: 0 is along a row, and 90 down a column.</source>
        <translation>Winkel der langen Achse: 0 ist entlang einer Zeile, 90 eine Spalte hinab.</translation>
    </message>
    <message>
        <source>Disc radius</source>
        <translation>Scheibenradius</translation>
    </message>
    <message>
        <source>Of the even disc that a defocused star makes.</source>
        <translation>Radius der gleichmäßig hellen Scheibe eines defokussierten Sterns.</translation>
    </message>
    <message>
        <source>First dark ring</source>
        <translation>1. dunkler Ring</translation>
    </message>
    <message>
        <source>Its radius: 1.22 times the wavelength and the f-number, over the pixel pitch.</source>
        <translation>Sein Radius: 1,22 mal Wellenlänge mal Blendenzahl, geteilt durch den Pixelabstand.</translation>
    </message>
    <message>
        <source>Integrate</source>
        <translation>Integrieren</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Abtasten</translation>
    </message>
    <message>
        <source>A real pixel integrates the light on it. The paper samples the light at the pixel&apos;s centre.</source>
        <translation>Ein echtes Pixel integriert das Licht auf seiner Fläche. Der Fachartikel tastet das Licht in der Pixelmitte ab.</translation>
    </message>
    <message>
        <source>Stamp (ROI)</source>
        <translation>Stempel (ROI)</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Across the boresight</source>
        <translation>Quer zur Sichtachse</translation>
    </message>
    <message>
        <source>About the boresight</source>
        <translation>Um die Sichtachse</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>From the boresight</source>
        <translation>Abstand zur Sichtachse</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Earth&apos;s limb</source>
        <translation>Erdrand</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Belichtungszeit</translation>
    </message>
    <message>
        <source>Find a tracker&apos;s attitude error and its share of the sky, by rate and exposure, and when it is blinded.</source>
        <translation>Lagefehler und Himmelsabdeckung eines Sternsensors nach Drehrate und Belichtung bestimmen, und wann er geblendet ist.</translation>
    </message>
    <message>
        <source>The folder for the tables and the plots.</source>
        <translation>Der Ordner für die Tabellen und Diagramme.</translation>
    </message>
    <message>
        <source>Qualify</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Error by rate</source>
        <translation>Fehler nach Drehrate</translation>
    </message>
    <message>
        <source>Error by exposure</source>
        <translation>Fehler nach Belichtung</translation>
    </message>
    <message>
        <source>Blinding along the orbit</source>
        <translation>Blendung entlang der Bahn</translation>
    </message>
    <message>
        <source>Solved by rate</source>
        <translation>Gelöst nach Drehrate</translation>
    </message>
    <message>
        <source>Solved by exposure</source>
        <translation>Gelöst nach Belichtung</translation>
    </message>
    <message>
        <source>Error across</source>
        <translation>Fehler quer</translation>
    </message>
    <message>
        <source>Error about</source>
        <translation>Fehler Roll</translation>
    </message>
    <message>
        <source>Share solved</source>
        <translation>Anteil gelöst</translation>
    </message>
    <message>
        <source>Share blinded</source>
        <translation>Anteil geblendet</translation>
    </message>
    <message>
        <source>Save Qualification…</source>
        <translation>Bewertung speichern…</translation>
    </message>
    <message>
        <source>Of each row.</source>
        <translation>Für jede Zeile.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>The diameter of the entrance pupil.</source>
        <translation>Der Durchmesser der Eintrittspupille.</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>Transmission</translation>
    </message>
    <message>
        <source>The share of light that reaches the sensor.</source>
        <translation>Der Anteil des Lichts, der den Sensor erreicht.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Quanteneffizienz</translation>
    </message>
    <message>
        <source>The quantum efficiency: electrons for each photon.</source>
        <translation>Die Quanteneffizienz: Elektronen je Photon.</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Focal length in pixels</source>
        <translation>Brennweite in Pixeln</translation>
    </message>
    <message>
        <source>OpenCV&apos;s fx.</source>
        <translation>Das fx von OpenCV.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Pinhole</source>
        <translation>Lochkamera</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>Fischauge</translation>
    </message>
    <message>
        <source>OpenCV&apos;s standard model, or its fisheye, whose radius grows with the angle itself.</source>
        <translation>Das Standardmodell von OpenCV oder sein Fischauge, dessen Radius mit dem Winkel selbst wächst.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>OpenCV&apos;s fy over its fx.</source>
        <translation>Das fy von OpenCV geteilt durch sein fx.</translation>
    </message>
    <message>
        <source>Principal point x</source>
        <translation>Hauptpunkt x</translation>
    </message>
    <message>
        <source>From the middle of the sensor to the right: OpenCV&apos;s cx less (width − 1)/2.</source>
        <translation>Von der Sensormitte nach rechts: das cx von OpenCV minus (Breite − 1)/2.</translation>
    </message>
    <message>
        <source>Principal point y</source>
        <translation>Hauptpunkt y</translation>
    </message>
    <message>
        <source>From the middle of the sensor downward: OpenCV&apos;s cy less (height − 1)/2.</source>
        <translation>Von der Sensormitte nach unten: das cy von OpenCV minus (Höhe − 1)/2.</translation>
    </message>
    <message>
        <source>Radial k3</source>
        <translation>Radial k3</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁶.</source>
        <translation>Der Koeffizient von r⁶ in OpenCV.</translation>
    </message>
    <message>
        <source>Radial k4</source>
        <translation>Radial k4</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r² in the denominator, or a fisheye&apos;s of r⁸.</source>
        <translation>Der Koeffizient von r² im Nenner in OpenCV, beim Fischauge der von r⁸.</translation>
    </message>
    <message>
        <source>Radial k5</source>
        <translation>Radial k5</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁴ in the denominator.</source>
        <translation>Der Koeffizient von r⁴ im Nenner in OpenCV.</translation>
    </message>
    <message>
        <source>Radial k6</source>
        <translation>Radial k6</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁶ in the denominator.</source>
        <translation>Der Koeffizient von r⁶ im Nenner in OpenCV.</translation>
    </message>
    <message>
        <source>Moffat, with wings</source>
        <translation>Moffat, mit Flügeln</translation>
    </message>
    <message>
        <source>Moffat&apos;s beta</source>
        <translation>Moffats Beta</translation>
    </message>
    <message>
        <source>The wings fall as the radius to minus twice this power.</source>
        <translation>Die Flügel fallen mit dem Radius hoch minus dem Doppelten dieser Zahl.</translation>
    </message>
    <message>
        <source>Radial blur</source>
        <translation>Radiale Unschärfe</translation>
    </message>
    <message>
        <source>The sigma of a further blur in a corner, along the line to the middle. It grows with the square of the radius.</source>
        <translation>Das Sigma einer weiteren Unschärfe in einer Ecke, entlang der Linie zur Mitte. Es wächst mit dem Quadrat des Radius.</translation>
    </message>
    <message>
        <source>Tangential blur</source>
        <translation>Tangentiale Unschärfe</translation>
    </message>
    <message>
        <source>The same across that line. Equal blurs are a curved field, and unequal ones astigmatism.</source>
        <translation>Dasselbe quer zu dieser Linie. Gleiche Unschärfen sind Bildfeldwölbung, ungleiche Astigmatismus.</translation>
    </message>
    <message>
        <source>Photons from a star of magnitude 0. The default is for 400 to 800 nm.</source>
        <translation>Photonen von einem Stern der Magnitude 0. Der Standardwert gilt für 400 bis 800 nm.</translation>
    </message>
    <message>
        <source>The V band</source>
        <translation>Das V-Band</translation>
    </message>
    <message>
        <source>An even band</source>
        <translation>Ein gleichmäßiges Band</translation>
    </message>
    <message>
        <source>Which colours the camera sees. Outside V, a star&apos;s B−V changes its electrons; the zero point holds for a B−V of 0.</source>
        <translation>Welche Farben die Kamera sieht. Außerhalb von V ändert das B−V eines Sterns seine Elektronen; der Nullpunkt gilt für ein B−V von 0.</translation>
    </message>
    <message>
        <source>Band from</source>
        <translation>Band von</translation>
    </message>
    <message>
        <source>Its shortest wavelength.</source>
        <translation>Seine kürzeste Wellenlänge.</translation>
    </message>
    <message>
        <source>Band to</source>
        <translation>Band bis</translation>
    </message>
    <message>
        <source>Its longest wavelength.</source>
        <translation>Seine längste Wellenlänge.</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>Farbfilter</translation>
    </message>
    <message>
        <source>RGGB</source>
        <translation>RGGB</translation>
    </message>
    <message>
        <source>BGGR</source>
        <translation>BGGR</translation>
    </message>
    <message>
        <source>GRBG</source>
        <translation>GRBG</translation>
    </message>
    <message>
        <source>GBRG</source>
        <translation>GBRG</translation>
    </message>
    <message>
        <source>Bayer&apos;s mosaic, named from the top-left pixel on. The efficiency is then the mean of the four pixels.</source>
        <translation>Das Bayer-Mosaik, vom Pixel links oben an benannt. Die Effizienz ist dann das Mittel der vier Pixel.</translation>
    </message>
    <message>
        <source>Rolling shutter</source>
        <translation>Rolling Shutter</translation>
    </message>
    <message>
        <source>From one row&apos;s start to the next one&apos;s. 0 is a global shutter.</source>
        <translation>Vom Beginn einer Zeile bis zu dem der nächsten. 0 ist ein Global Shutter.</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Without it the picture holds mean electrons from stars alone: no background, defects, noise or saturation.</source>
        <translation>Ohne Rauschen enthält das Bild nur die mittleren Elektronen der Sterne: keinen Hintergrund, keine Defekte, kein Rauschen und keine Sättigung.</translation>
    </message>
    <message>
        <source>Of the noise, cosmic rays, false stars and random attitudes.</source>
        <translation>Für Rauschen, kosmische Strahlung, unechte Sterne und zufällige Lagen.</translation>
    </message>
    <message>
        <source>Read noise</source>
        <translation>Ausleserauschen</translation>
    </message>
    <message>
        <source>Its standard deviation.</source>
        <translation>Seine Standardabweichung.</translation>
    </message>
    <message>
        <source>Dark current</source>
        <translation>Dunkelstrom</translation>
    </message>
    <message>
        <source>In each pixel, before any warming.</source>
        <translation>In jedem Pixel, vor etwaiger Erwärmung.</translation>
    </message>
    <message>
        <source>Warming</source>
        <translation>Erwärmung</translation>
    </message>
    <message>
        <source>How much warmer the sensor is than when its dark current and hot pixels were measured.</source>
        <translation>Wie viel wärmer der Sensor ist als bei der Messung seines Dunkelstroms und seiner Hotpixel.</translation>
    </message>
    <message>
        <source>Doubling step</source>
        <translation>Verdopplung je</translation>
    </message>
    <message>
        <source>The warming that doubles those currents.</source>
        <translation>Die Erwärmung, die diese Ströme verdoppelt.</translation>
    </message>
    <message>
        <source>Full well</source>
        <translation>Sättigungsladung</translation>
    </message>
    <message>
        <source>The most charge that a pixel holds.</source>
        <translation>Die größte Ladung, die ein Pixel fasst (Full Well).</translation>
    </message>
    <message>
        <source>Blooming</source>
        <translation>Blooming</translation>
    </message>
    <message>
        <source>Charge beyond the full well flows up and down its column, as in a CCD.</source>
        <translation>Ladung über der Sättigung fließt in ihrer Spalte nach oben und unten, wie in einem CCD.</translation>
    </message>
    <message>
        <source>Digital numbers for each electron: K of EMVA 1288.</source>
        <translation>Digitalwerte je Elektron: K nach EMVA 1288.</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>Schwarzwert</translation>
    </message>
    <message>
        <source>Added to every pixel.</source>
        <translation>Wird zu jedem Pixel addiert.</translation>
    </message>
    <message>
        <source>Bit depth</source>
        <translation>Bittiefe</translation>
    </message>
    <message>
        <source>Of the converter.</source>
        <translation>Bittiefe des Wandlers.</translation>
    </message>
    <message>
        <source>Gain pattern</source>
        <translation>Gain-Muster</translation>
    </message>
    <message>
        <source>PRNU: the standard deviation of the pixels&apos; sensitivity, as a share.</source>
        <translation>PRNU: die relative Standardabweichung der Empfindlichkeit der Pixel.</translation>
    </message>
    <message>
        <source>Offset pattern</source>
        <translation>Offset-Muster</translation>
    </message>
    <message>
        <source>DSNU: the standard deviation of the pixels&apos; dark level.</source>
        <translation>DSNU: die Standardabweichung des Dunkelwerts der Pixel.</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation>Hotpixel</translation>
    </message>
    <message>
        <source>How many the sensor has. They stay in place from frame to frame.</source>
        <translation>Wie viele der Sensor hat. Sie bleiben von Bild zu Bild am selben Ort.</translation>
    </message>
    <message>
        <source>Their current</source>
        <translation>Ihr Strom</translation>
    </message>
    <message>
        <source>The mean of an exponential distribution.</source>
        <translation>Der Mittelwert einer Exponentialverteilung.</translation>
    </message>
    <message>
        <source>Cosmic rays</source>
        <translation>Kosm. Strahlung</translation>
    </message>
    <message>
        <source>The mean rate of hits on the whole sensor.</source>
        <translation>Die mittlere Trefferrate auf dem ganzen Sensor.</translation>
    </message>
    <message>
        <source>Pattern seed</source>
        <translation>Muster-Seed</translation>
    </message>
    <message>
        <source>Stands for one sensor: it fixes both patterns and the hot pixels.</source>
        <translation>Steht für einen bestimmten Sensor: Er legt beide Muster und die Hotpixel fest.</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>A star catalogue in any known layout. Without one, the built-in Tycho-2 stars to V 10.</source>
        <translation>Ein Sternkatalog in einem bekannten Format. Ohne ihn die eingebauten Tycho-2-Sterne bis V 10.</translation>
    </message>
    <message>
        <source>A real frame as PNG, TIFF, JPEG or FITS, or a folder of them, to solve, to calibrate with, or to blink against.</source>
        <translation>Ein echtes Bild als PNG, TIFF, JPEG oder FITS oder ein Ordner davon, zum Lösen, Kalibrieren oder Blinken.</translation>
    </message>
    <message>
        <source>Attitude file</source>
        <translation>Lagedatei</translation>
    </message>
    <message>
        <source>A CCSDS AEM file, an STK attitude file, a SPICE CK, or a table with the columns time_s, qx, qy, qz and qw.</source>
        <translation>Eine CCSDS-AEM-Datei, eine STK-Lagedatei, ein SPICE-CK oder eine Tabelle mit den Spalten time_s, qx, qy, qz und qw.</translation>
    </message>
    <message>
        <source>Clock kernel</source>
        <translation>Uhr-Kernel</translation>
    </message>
    <message>
        <source>For a SPICE CK: the text kernel of the spacecraft&apos;s clock (SCLK).</source>
        <translation>Für einen SPICE-CK: der Textkernel der Borduhr (SCLK).</translation>
    </message>
    <message>
        <source>SPICE ID</source>
        <translation>SPICE-ID</translation>
    </message>
    <message>
        <source>For a SPICE CK that holds several structures: the one that carries the camera.</source>
        <translation>Für einen SPICE-CK mit mehreren Strukturen: diejenige, die die Kamera trägt.</translation>
    </message>
    <message>
        <source>PSF file</source>
        <translation>PSF-Datei</translation>
    </message>
    <message>
        <source>Camera file</source>
        <translation>Kameradatei</translation>
    </message>
    <message>
        <source>A calibration of OpenCV or ROS, as YAML, XML or JSON. It sets the camera&apos;s size, scale and distortion.</source>
        <translation>Eine Kalibrierung von OpenCV oder ROS als YAML, XML oder JSON. Sie legt Größe, Maßstab und Verzeichnung der Kamera fest.</translation>
    </message>
    <message>
        <source>Orbit file</source>
        <translation>Bahndatei</translation>
    </message>
    <message>
        <source>Baffle file</source>
        <translation>Blendendatei</translation>
    </message>
    <message>
        <source>A table of angle_deg off the boresight, and attenuation: the share of the light on the aperture that is strewn over the sensor.</source>
        <translation>Eine Tabelle mit angle_deg, dem Winkel zur Sichtachse, und attenuation, dem Anteil des Lichts auf der Öffnung, der über den Sensor gestreut wird.</translation>
    </message>
    <message>
        <source>Jitter file</source>
        <translation>Zitterdatei</translation>
    </message>
    <message>
        <source>A table of frequency_hz and psd_arcsec2_hz: the one-sided spectrum of the jitter about each axis.</source>
        <translation>Eine Tabelle mit frequency_hz und psd_arcsec2_hz: das einseitige Spektrum des Zitterns um jede Achse.</translation>
    </message>
    <message>
        <source>Response file</source>
        <translation>Empfindlichkeitsdatei</translation>
    </message>
    <message>
        <source>A table of wavelength_nm and response. Only the curve&apos;s shape counts.</source>
        <translation>Eine Tabelle mit wavelength_nm und response. Nur die Form der Kurve zählt.</translation>
    </message>
    <message>
        <source>A table of x_px, y_px and flux, which is solved in place of a picture.</source>
        <translation>Eine Tabelle mit x_px, y_px und flux, die anstelle eines Bildes gelöst wird.</translation>
    </message>
    <message>
        <source>Another program&apos;s attitudes for the frames of this sequence, which qualify scores in place of Skybeam&apos;s solver.</source>
        <translation>Die Lagen eines anderen Programms für die Bilder dieser Sequenz, die qualify anstelle von Skybeams Löser bewertet.</translation>
    </message>
    <message>
        <source>Mirror the photograph</source>
        <translation>Foto spiegeln</translation>
    </message>
    <message>
        <source>Swaps its left and right when it is read.</source>
        <translation>Vertauscht beim Lesen links und rechts.</translation>
    </message>
    <message>
        <source>Unit of RA</source>
        <translation>Einheit der RA</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Laut Datei</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Catalogue epoch</source>
        <translation>Katalogepoche</translation>
    </message>
    <message>
        <source>RA column</source>
        <translation>RA-Spalte</translation>
    </message>
    <message>
        <source>Dec column</source>
        <translation>Dek-Spalte</translation>
    </message>
    <message>
        <source>Magnitude column</source>
        <translation>Magnitudenspalte</translation>
    </message>
    <message>
        <source>Baffle&apos;s columns</source>
        <translation>Spalten der Blende</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like angle=1 [deg], attenuation=2.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa angle=1 [deg], attenuation=2.</translation>
    </message>
    <message>
        <source>Jitter&apos;s columns</source>
        <translation>Spalten des Zitterns</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frequency=1, psd=2.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa frequency=1, psd=2.</translation>
    </message>
    <message>
        <source>Response&apos;s columns</source>
        <translation>Spalten der Empfindlichkeit</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like wavelength=1 [nm], response=2.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa wavelength=1 [nm], response=2.</translation>
    </message>
    <message>
        <source>Centroids&apos; columns</source>
        <translation>Spalten der Schwerpunkte</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like x=1, y=2, flux=3.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa x=1, y=2, flux=3.</translation>
    </message>
    <message>
        <source>Answers&apos; columns</source>
        <translation>Spalten der Antworten</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frame=1, ra=2, dec=3, roll=4.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa frame=1, ra=2, dec=3, roll=4.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Star tracker</source>
        <translation>Sternsensor</translation>
    </message>
    <message>
        <source>CubeSat</source>
        <translation>CubeSat</translation>
    </message>
    <message>
        <source>Ground IMX265</source>
        <translation>IMX265, Boden</translation>
    </message>
    <message>
        <source>Starting values for the camera, the PSF, the exposure, the sky&apos;s background and the sensor.</source>
        <translation>Startwerte für Kamera, PSF, Belichtung, Himmelshintergrund und Sensor.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>How many frames a sequence has.</source>
        <translation>Wie viele Bilder eine Sequenz hat.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>From one frame&apos;s start to the next one&apos;s.</source>
        <translation>Vom Beginn eines Bildes bis zu dem des nächsten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The first frame&apos;s start, from the given attitude or from an attitude file&apos;s first sample.</source>
        <translation>Der Beginn des ersten Bildes, ab der angegebenen Lage oder ab dem ersten Stützpunkt einer Lagedatei.</translation>
    </message>
    <message>
        <source>Frame shown</source>
        <translation>Gezeigtes Bild</translation>
    </message>
    <message>
        <source>Which frame of the sequence a single picture is, counting from 0.</source>
        <translation>Welches Bild der Sequenz ein Einzelbild ist, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Frame&apos;s number</source>
        <translation>Nummer des Bildes</translation>
    </message>
    <message>
        <source>Numbers a frame that is made alone. It gets the time and the noise of that frame of a sequence, but an attitude that you give holds at its own start.</source>
        <translation>Nummeriert ein einzeln erzeugtes Bild. Es erhält die Zeit und das Rauschen dieses Bildes einer Folge, aber eine angegebene Lage gilt zu seinem eigenen Beginn.</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Adaptive (lookup table)</source>
        <translation>Adaptiv (Tabelle)</translation>
    </message>
    <message>
        <source>Sequential is the plain reference, star-centric works out each stamp, and adaptive looks it up in a table.</source>
        <translation>„Sequenziell“ ist die schlichte Referenz, „Sternzentriert“ berechnet jeden Stempel, und „Adaptiv“ schlägt ihn in einer Tabelle nach.</translation>
    </message>
    <message>
        <source>Written files</source>
        <translation>Ausgabedateien</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Referenztabelle</translation>
    </message>
    <message>
        <source>Write a table of the stars beside a single frame. A sequence always has them.</source>
        <translation>Neben ein Einzelbild eine Tabelle der Sterne schreiben. Eine Sequenz hat solche Tabellen immer.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>FITS</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Of a sequence&apos;s frames, and of a single frame whose name ends in no known extension.</source>
        <translation>Für die Bilder einer Sequenz und für ein Einzelbild, dessen Name keine bekannte Endung hat.</translation>
    </message>
    <message>
        <source>Of the body&apos;s quaternion, which is scaled to unit length.</source>
        <translation>Komponente des Körperquaternions, das auf die Länge 1 normiert wird.</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Gegeben durch</translation>
    </message>
    <message>
        <source>RA, Dec, roll</source>
        <translation>RA, Dek, Roll</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>Sternname</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>Quaternion</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Where the camera&apos;s attitude comes from.</source>
        <translation>Woher die Lage der Kamera stammt.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>The name or identifier of the star on the boresight.</source>
        <translation>Name oder Kennung des Sterns auf der Sichtachse.</translation>
    </message>
    <message>
        <source>Of the boresight, in ICRS.</source>
        <translation>Koordinate der Sichtachse im ICRS.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>The position angle of the picture&apos;s up, from north through east.</source>
        <translation>Der Positionswinkel der Richtung „oben“ im Bild, von Nord über Ost.</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Erste Zahl</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>Zweite Zahl</translation>
    </message>
    <message>
        <source>Third number</source>
        <translation>Dritte Zahl</translation>
    </message>
    <message>
        <source>Fourth number</source>
        <translation>Vierte Zahl</translation>
    </message>
    <message>
        <source>Of the quaternion that converts body components to camera components. It applies to quaternions, attitude files, nadir and Sun pointing, and rates about the body&apos;s axes.</source>
        <translation>Des Quaternions, das Körperkomponenten in Kamerakomponenten umrechnet. Es gilt für Quaternionen, Lagedateien, Nadir- und Sonnenausrichtung und Drehraten um die Körperachsen.</translation>
    </message>
    <message>
        <source>Nadir pointing</source>
        <translation>Nadirausrichtung</translation>
    </message>
    <message>
        <source>Sun pointing</source>
        <translation>Sonnenausrichtung</translation>
    </message>
    <message>
        <source>Scalar part</source>
        <translation>Skalarteil</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Where the scalar stands among the four numbers. A file that says so itself is believed.</source>
        <translation>Wo der Skalar unter den vier Zahlen steht. Gibt eine Datei es selbst an, gilt deren Angabe.</translation>
    </message>
    <message>
        <source>Converts</source>
        <translation>Rechnet um</translation>
    </message>
    <message>
        <source>ICRS to body</source>
        <translation>ICRS → Körper</translation>
    </message>
    <message>
        <source>Body to ICRS</source>
        <translation>Körper → ICRS</translation>
    </message>
    <message>
        <source>Mounting x</source>
        <translation>Einbaulage x</translation>
    </message>
    <message>
        <source>Mounting y</source>
        <translation>Einbaulage y</translation>
    </message>
    <message>
        <source>Mounting z</source>
        <translation>Einbaulage z</translation>
    </message>
    <message>
        <source>Mounting w</source>
        <translation>Einbaulage w</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Rate about x</source>
        <translation>Drehrate um x</translation>
    </message>
    <message>
        <source>About the camera&apos;s axis to the right. An attitude file has its own rates.</source>
        <translation>Um die nach rechts weisende Achse der Kamera. Eine Lagedatei hat ihre eigenen Drehraten.</translation>
    </message>
    <message>
        <source>Rate about y</source>
        <translation>Drehrate um y</translation>
    </message>
    <message>
        <source>About the camera&apos;s axis down the picture. An attitude file has its own rates.</source>
        <translation>Um die im Bild nach unten weisende Achse der Kamera. Eine Lagedatei hat ihre eigenen Drehraten.</translation>
    </message>
    <message>
        <source>Rate about z</source>
        <translation>Drehrate um z</translation>
    </message>
    <message>
        <source>About the boresight. An attitude file has its own rates.</source>
        <translation>Um die Sichtachse. Eine Lagedatei hat ihre eigenen Drehraten.</translation>
    </message>
    <message>
        <source>Axes of the rates</source>
        <translation>Drehachsen</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Rates about the body&apos;s axes reach the camera through the mounting.</source>
        <translation>Drehraten um die Körperachsen werden über die Einbaulage auf die Kamera umgerechnet.</translation>
    </message>
    <message>
        <source>The root mean square of the shaking about each axis. A jitter file takes its place.</source>
        <translation>Der Effektivwert des Zitterns um jede Achse. Eine Zitterdatei tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>Its bandwidth</source>
        <translation>Seine Bandbreite</translation>
    </message>
    <message>
        <source>The spectrum of the jitter is even up to this frequency.</source>
        <translation>Das Spektrum des Zitterns ist bis zu dieser Frequenz gleichmäßig.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschw. x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschw. y</translation>
    </message>
    <message>
        <source>Velocity z</source>
        <translation>Geschw. z</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Faintest star</source>
        <translation>Grenzgröße</translation>
    </message>
    <message>
        <source>Fainter stars are left out.</source>
        <translation>Schwächere Sterne werden weggelassen.</translation>
    </message>
    <message>
        <source>Statistical stars</source>
        <translation>Statistische Sterne</translation>
    </message>
    <message>
        <source>Beyond the end of the built-in catalogue, adds made-up stars as dense as the real ones, as far as the camera sees them.</source>
        <translation>Fügt jenseits des eingebauten Katalogs erfundene Sterne hinzu, so dicht wie die echten und so weit die Kamera sie sieht.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The even glow of the sky. Zodiacal light is about 22.</source>
        <translation>Das gleichmäßige Leuchten des Himmels. Das Zodiakallicht liegt bei etwa 22.</translation>
    </message>
    <message>
        <source>Stray light</source>
        <translation>Streulicht</translation>
    </message>
    <message>
        <source>In each pixel at the middle of the picture.</source>
        <translation>In jedem Pixel in der Bildmitte.</translation>
    </message>
    <message>
        <source>Its gradient</source>
        <translation>Sein Gradient</translation>
    </message>
    <message>
        <source>The share by which stray light grows over half the width of the picture.</source>
        <translation>Der Anteil, um den das Streulicht über die halbe Bildbreite zunimmt.</translation>
    </message>
    <message>
        <source>Its direction</source>
        <translation>Seine Richtung</translation>
    </message>
    <message>
        <source>Towards which stray light grows: 0 is to the right, and 90 down.</source>
        <translation>Wohin das Streulicht zunimmt: 0 ist nach rechts, 90 nach unten.</translation>
    </message>
    <message>
        <source>False stars</source>
        <translation>Unechte Sterne</translation>
    </message>
    <message>
        <source>Points of light at random places in each frame.</source>
        <translation>Lichtpunkte an zufälligen Orten in jedem Bild.</translation>
    </message>
    <message>
        <source>Their magnitude</source>
        <translation>Ihre Magnitude</translation>
    </message>
    <message>
        <source>False stars lie within one magnitude of this.</source>
        <translation>Unechte Sterne weichen hiervon um höchstens eine Größenklasse ab.</translation>
    </message>
    <message>
        <source>%1 cosmic rays would hit one frame; lower sensor.cosmic_rays_per_s</source>
        <translation>%1 kosmische Teilchen würden ein Bild treffen; verringern Sie sensor.cosmic_rays_per_s</translation>
    </message>
    <message>
        <source>a PSF&apos;s pixels must be finite and add up to more than 0; choose another image</source>
        <translation>die Pixel einer PSF müssen endlich sein und zusammen mehr als 0 ergeben; wählen Sie ein anderes Bild</translation>
    </message>
    <message>
        <source>both a field of view and a focal length or pitch are given; leave one out</source>
        <translation>sowohl ein Sichtfeld als auch eine Brennweite oder ein Pixelabstand sind angegeben; lassen Sie eines weg</translation>
    </message>
    <message>
        <source>the attitude is given in more than one way; keep RA and Dec, a star, a quaternion or a file</source>
        <translation>die Lage ist auf mehrere Arten angegeben; behalten Sie RA und Dek, einen Stern, ein Quaternion oder eine Datei</translation>
    </message>
    <message>
        <source>centroids are rows of x, y and perhaps a flux; these have %1 columns</source>
        <translation>Schwerpunkte sind Zeilen aus x, y und eventuell einem Fluss; diese haben %1 Spalten</translation>
    </message>
    <message>
        <source>the clock kernel and the SPICE ID are not used until the attitude file is a CK</source>
        <translation>der Uhr-Kernel und die SPICE-ID werden erst verwendet, wenn die Lagedatei ein CK ist</translation>
    </message>
    <message>
        <source>the quaternion attitude.mounting_x, y, z and w is zero; for none, give 0 0 0 1</source>
        <translation>das Quaternion attitude.mounting_x, y, z und w ist null; geben Sie für keine Drehung 0 0 0 1 an</translation>
    </message>
    <message>
        <source>the quaternion attitude.q1 to q4 is zero; give one of length 1</source>
        <translation>das Quaternion attitude.q1 bis q4 ist null; geben Sie eines der Länge 1 an</translation>
    </message>
    <message>
        <source>the attitude is to come from a file; name one as input.attitude_file (--attitude-file)</source>
        <translation>die Lage soll aus einer Datei kommen; geben Sie eine als input.attitude_file (--attitude-file) an</translation>
    </message>
    <message>
        <source>the attitude changes its rate over %1 times within one exposure; shorten the exposure, or lower the jitter&apos;s frequencies</source>
        <translation>die Lage ändert ihre Drehrate in einer Belichtung über %1-mal; verkürzen Sie die Belichtung oder senken Sie die Frequenzen des Zitterns</translation>
    </message>
    <message>
        <source>PNG figure (*.png)</source>
        <translation>PNG-Abbildung (*.png)</translation>
    </message>
    <message>
        <source>SVG figure (*.svg)</source>
        <translation>SVG-Abbildung (*.svg)</translation>
    </message>
    <message>
        <source>PDF figure (*.pdf)</source>
        <translation>PDF-Abbildung (*.pdf)</translation>
    </message>
    <message>
        <source>%1, difference</source>
        <translation>%1, Differenz</translation>
    </message>
    <message>
        <source>Pinned. Now change a parameter.</source>
        <translation>Angeheftet. Ändern Sie nun einen Parameter.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Pinned, interpolated from another grid</source>
        <translation>Angeheftet, von anderem Raster interpoliert</translation>
    </message>
    <message>
        <source>Pinned, with its own axes</source>
        <translation>Angeheftet, mit eigenen Achsen</translation>
    </message>
    <message>
        <source>Present minus pinned, interpolated from another grid</source>
        <translation>Aktuell minus angeheftet, von anderem Raster interpoliert</translation>
    </message>
    <message>
        <source>Cannot subtract: the pinned result has other axes.</source>
        <translation>Keine Differenz möglich: Das angeheftete Ergebnis hat andere Achsen.</translation>
    </message>
    <message>
        <source>Cannot subtract: the pinned result holds another quantity.</source>
        <translation>Keine Differenz möglich: Das angeheftete Ergebnis zeigt eine andere Messgröße.</translation>
    </message>
    <message>
        <source>Cannot subtract: the two results do not overlap.</source>
        <translation>Keine Differenz möglich: Die beiden Ergebnisse überlappen nicht.</translation>
    </message>
    <message>
        <source>Cannot subtract: there is not enough memory.</source>
        <translation>Keine Differenz möglich: Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Present minus pinned</source>
        <translation>Aktuell minus angeheftet</translation>
    </message>
    <message>
        <source>The two are equal.</source>
        <translation>Beide sind gleich.</translation>
    </message>
    <message>
        <source>the screen is not drawn by %1</source>
        <translation>der Bildschirm wird nicht von %1 gezeichnet</translation>
    </message>
    <message>
        <source>%1; curves without a partner are left out</source>
        <translation>%1; Kurven ohne Gegenstück entfallen</translation>
    </message>
    <message>
        <source>The pinned curves have other axes, and are not shown.</source>
        <translation>Die angehefteten Kurven haben andere Achsen und werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, angeheftet</translation>
    </message>
    <message>
        <source>Cannot subtract: the two have no points in common.</source>
        <translation>Keine Differenz möglich: Die beiden haben keine gemeinsamen Punkte.</translation>
    </message>
    <message>
        <source>the view &apos;%1&apos; shows nothing to export</source>
        <translation>die Ansicht „%1“ zeigt nichts, was sich exportieren ließe</translation>
    </message>
    <message>
        <source>this view cannot be exported in that format; end the name with one of %1</source>
        <translation>diese Ansicht lässt sich nicht in diesem Format exportieren; wählen Sie eine der Endungen %1</translation>
    </message>
    <message>
        <source>Figure width</source>
        <translation>Abbildungsbreite</translation>
    </message>
    <message>
        <source>The width of exported figures. Their type is 9 points at any width.</source>
        <translation>Die Breite exportierter Abbildungen. Ihre Schrift hat bei jeder Breite 9 Punkt.</translation>
    </message>
    <message>
        <source>Title in figures</source>
        <translation>Abbildungstitel</translation>
    </message>
    <message>
        <source>Whether exported figures carry the view&apos;s title.</source>
        <translation>Ob exportierte Abbildungen den Titel der Ansicht tragen.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Cividis</source>
        <translation>Cividis</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergierend</translation>
    </message>
    <message>
        <source>Negative grey</source>
        <translation>Grau, negativ</translation>
    </message>
    <message>
        <source>Blue, white and red</source>
        <translation>Blau, Weiß und Rot</translation>
    </message>
    <message>
        <source>The colours from the lower limit to the upper.</source>
        <translation>Die Farben von der unteren zur oberen Grenze.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>All but linear give faint values more of the colours.</source>
        <translation>Alle außer der linearen geben schwachen Werten mehr von den Farben.</translation>
    </message>
    <message>
        <source>Lower percentile</source>
        <translation>Unteres Perzentil</translation>
    </message>
    <message>
        <source>This share of the pixels lies below the lower limit.</source>
        <translation>Dieser Anteil der Pixel liegt unter der unteren Grenze.</translation>
    </message>
    <message>
        <source>Upper percentile</source>
        <translation>Oberes Perzentil</translation>
    </message>
    <message>
        <source>This share of the pixels lies below the upper limit.</source>
        <translation>Dieser Anteil der Pixel liegt unter der oberen Grenze.</translation>
    </message>
    <message>
        <source>Two given values take the place of the percentiles.</source>
        <translation>Zwei angegebene Werte ersetzen die Perzentile.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untere Grenze</translation>
    </message>
    <message>
        <source>The value at the bottom of the colour bar.</source>
        <translation>Der Wert am unteren Ende der Farbskala.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obere Grenze</translation>
    </message>
    <message>
        <source>The value at the top of the colour bar.</source>
        <translation>Der Wert am oberen Ende der Farbskala.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The magnification; 1 shows everything.</source>
        <translation>Die Vergrößerung; 1 zeigt alles.</translation>
    </message>
    <message>
        <source>Centre from the left</source>
        <translation>Mitte von links</translation>
    </message>
    <message>
        <source>The middle of the zoomed part, as a share of the picture&apos;s width.</source>
        <translation>Die Mitte des vergrößerten Ausschnitts, als Anteil der Bildbreite.</translation>
    </message>
    <message>
        <source>Centre from the top</source>
        <translation>Mitte von oben</translation>
    </message>
    <message>
        <source>The middle of the zoomed part, as a share of the picture&apos;s height.</source>
        <translation>Die Mitte des vergrößerten Ausschnitts, als Anteil der Bildhöhe.</translation>
    </message>
    <message>
        <source>Square pixels</source>
        <translation>Quadratische Pixel</translation>
    </message>
    <message>
        <source>Keeps the picture&apos;s own shape, where it would otherwise fill the view.</source>
        <translation>Behält das Seitenverhältnis des Bildes bei, wo es sonst die Ansicht füllen würde.</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Draws the values along the row and the column under the pointer.</source>
        <translation>Zeichnet die Werte entlang der Zeile und der Spalte unter dem Zeiger.</translation>
    </message>
    <message>
        <source>The regions on the picture, in the words of DS9.</source>
        <translation>Die Regionen auf dem Bild, in der Schreibweise von DS9.</translation>
    </message>
    <message>
        <source>Draws lines of equal value.</source>
        <translation>Zeichnet Linien gleichen Wertes.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The name of another view, whose contours are drawn in place of this one&apos;s.</source>
        <translation>Der Name einer anderen Ansicht, deren Konturen anstelle der eigenen gezeichnet werden.</translation>
    </message>
    <message>
        <source>A logarithmic axis leaves out points that are not positive.</source>
        <translation>Eine logarithmische Achse lässt Punkte weg, die nicht positiv sind.</translation>
    </message>
    <message>
        <source>The value at this edge of the plot, in the axis&apos;s unit.</source>
        <translation>Der Wert an diesem Rand des Diagramms, in der Einheit der Achse.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Vertikale Achse</translation>
    </message>
    <message>
        <source>Zoomed</source>
        <translation>Gezoomt</translation>
    </message>
    <message>
        <source>The plot keeps the four given edges, whatever the curves do.</source>
        <translation>Das Diagramm behält die vier angegebenen Ränder, unabhängig von den Kurven.</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns the scene about its upright axis, counter-clockwise from above.</source>
        <translation>Dreht die Szene um ihre Hochachse, von oben gesehen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Tilts the top of the scene towards the viewer.</source>
        <translation>Neigt die Oberseite der Szene zum Betrachter.</translation>
    </message>
    <message>
        <source>Shift to the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Moves the scene across the view, in units of its radius.</source>
        <translation>Verschiebt die Szene in der Ansicht, in Einheiten ihres Radius.</translation>
    </message>
    <message>
        <source>Shift upwards</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Range: %1 %2</source>
        <translation>Bereich: %1 %2</translation>
    </message>
    <message>
        <source>Drag sideways or use the arrow keys; Shift makes the steps finer.</source>
        <translation>Ziehen Sie seitwärts oder verwenden Sie die Pfeiltasten; Umschalt macht die Schritte feiner.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the card %1 takes coordinates from a table, which is not read; resample the image onto a plain projection</source>
        <translation>die Karte %1 nimmt Koordinaten aus einer Tabelle, die nicht gelesen wird; rechnen Sie das Bild auf eine einfache Projektion um</translation>
    </message>
    <message>
        <source>the card %1 holds &apos;%2&apos;, which is no number; correct the header</source>
        <translation>die Karte %1 enthält &apos;%2&apos;, was keine Zahl ist; korrigieren Sie den Header</translation>
    </message>
    <message>
        <source>the world coordinates in the header cannot be used (%1); correct its cards</source>
        <translation>die Weltkoordinaten im Header sind nicht verwendbar (%1); korrigieren Sie seine Karten</translation>
    </message>
    <message>
        <source>the header names a projection but gives no scale; add CDELT1 and CDELT2</source>
        <translation>der Header nennt eine Projektion, aber keinen Maßstab; ergänzen Sie CDELT1 und CDELT2</translation>
    </message>
    <message>
        <source>coordinates of CTYPE &apos;%1&apos;, RADESYS &apos;%2&apos; and EQUINOX %3 are not read; convert them to ICRS</source>
        <translation>Koordinaten mit CTYPE &apos;%1&apos;, RADESYS &apos;%2&apos; und EQUINOX %3 werden nicht gelesen; rechnen Sie sie in ICRS um</translation>
    </message>
    <message>
        <source>the results of a run are cut off or damaged; copy this file again</source>
        <translation>die Ergebnisse eines Laufs sind abgeschnitten oder beschädigt; kopieren Sie diese Datei erneut</translation>
    </message>
    <message>
        <source>this file holds the project&apos;s runs, scans and pins, and is missing; copy it along with the project</source>
        <translation>diese Datei enthält die Läufe, Scans und angehefteten Ergebnisse des Projekts und fehlt; kopieren Sie sie zusammen mit dem Projekt</translation>
    </message>
    <message>
        <source>a newer version has written these results; update Skybeam</source>
        <translation>eine neuere Version hat diese Ergebnisse geschrieben; aktualisieren Sie Skybeam</translation>
    </message>
    <message>
        <source>the project&apos;s runs, scans and pins are cut off or damaged; copy this file again</source>
        <translation>die Läufe, Scans und angehefteten Ergebnisse des Projekts sind abgeschnitten oder beschädigt; kopieren Sie diese Datei erneut</translation>
    </message>
    <message>
        <source>this result is older than the parameters, so its record would be wrong; mend or undo the last change, and let the job finish</source>
        <translation>dieses Ergebnis ist älter als die Parameter, sein Protokoll wäre also falsch; korrigieren Sie die letzte Änderung oder machen Sie sie rückgängig, und lassen Sie die Berechnung enden</translation>
    </message>
    <message>
        <source>List of frames</source>
        <translation>Liste der Aufnahmen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Noise (sdev)</source>
        <translation>Rauschen (sdev)</translation>
    </message>
    <message>
        <source>Point-spread function</source>
        <translation>Punktspreizfunktion</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; cannot be read; write it like 2002-02-06T02:03:25</source>
        <translation>die Zeit &apos;%1&apos; ist nicht lesbar; schreiben Sie sie wie 2002-02-06T02:03:25</translation>
    </message>
    <message>
        <source>Tables&apos; columns</source>
        <translation>Spalten der Tabellen</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like time=1 [MJD], flux=4, flux_error=5.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa time=1 [MJD], flux=4, flux_error=5.</translation>
    </message>
    <message>
        <source>Spectra&apos;s columns</source>
        <translation>Spalten der Spektren</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frequency=1, oc=4.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, etwa frequency=1, oc=4.</translation>
    </message>
    <message>
        <source>List&apos;s columns</source>
        <translation>Spalten der Liste</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like file=1, time=2 [MJD], row=5.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa file=1, time=2 [MJD], row=5.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Height profile</source>
        <translation>Höhenprofil</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Magnetfeld</translation>
    </message>
    <message>
        <source>Reflectivity</source>
        <translation>Reflektivität</translation>
    </message>
    <message>
        <source>Harmonic</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>%1 follows %2; these values must rise throughout, or fall throughout</source>
        <translation>%1 folgt auf %2; diese Werte müssen durchgehend steigen oder durchgehend fallen</translation>
    </message>
    <message>
        <source>a number of this row is too large; mend it</source>
        <translation>eine Zahl dieser Zeile ist zu groß; berichtigen Sie sie</translation>
    </message>
    <message>
        <source>a spectrum&apos;s energies or wavelengths must be above 0</source>
        <translation>die Energien oder Wellenlängen eines Spektrums müssen über 0 liegen</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit</source>
        <translation>die Spalte &apos;%1&apos; gibt keine Einheit an</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; may be per nm or per eV, and must say which, like [1/nm]</source>
        <translation>die Spalte &apos;%1&apos; kann pro nm oder pro eV gelten und muss das angeben, etwa [1/nm]</translation>
    </message>
    <message>
        <source>the columns state no units, and in the system&apos;s own the profile is %1 m long with an rms slope of %2 rad</source>
        <translation>die Spalten geben keine Einheiten an, und in der des Systems ist das Profil %1 m lang, mit einer RMS-Steigung von %2 rad</translation>
    </message>
    <message>
        <source>the file has %1 lines of numbers; at least %2 are needed</source>
        <translation>die Datei hat %1 Zeilen mit Zahlen; mindestens %2 sind nötig</translation>
    </message>
    <message>
        <source>the first two of %1 columns without headings are read; %2 chooses others</source>
        <translation>von %1 Spalten ohne Überschriften werden die ersten beiden gelesen; %2 wählt andere</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a point; type two numbers for each, with commas between the points</source>
        <translation>&apos;%1&apos; ist kein Punkt; geben Sie für jeden zwei Zahlen ein, mit Kommas zwischen den Punkten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has fewer than three points; add more</source>
        <translation>&apos;%1&apos; hat weniger als drei Punkte; fügen Sie weitere hinzu</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Distance from the Sun</source>
        <translation>Abstand von der Sonne</translation>
    </message>
    <message>
        <source>Distance from the observer</source>
        <translation>Abstand vom Beobachter</translation>
    </message>
    <message>
        <source>Lightcurve</source>
        <translation>Lichtkurve</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Magnitude&apos;s error</source>
        <translation>Fehler der Helligkeit</translation>
    </message>
    <message>
        <source>Flux&apos;s error</source>
        <translation>Fehler des Flusses</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; is no Julian date of recent centuries, and its column does not say what it counts from</source>
        <translation>die Zeit &apos;%1&apos; ist kein Julianisches Datum der letzten Jahrhunderte, und ihre Spalte sagt nicht, ab wann sie zählt</translation>
    </message>
    <message>
        <source>the distances must be in AU</source>
        <translation>die Abstände müssen in AE angegeben sein</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; may hold fluxes or magnitudes</source>
        <translation>die Spalte &apos;%1&apos; kann Flüsse oder Helligkeiten enthalten</translation>
    </message>
    <message>
        <source>the rows are of both &apos;%1&apos; and &apos;%2&apos;, and a lightcurve is of one object</source>
        <translation>die Zeilen gehören zu &apos;%1&apos; und zu &apos;%2&apos;, eine Lichtkurve aber zu einem Objekt</translation>
    </message>
    <message>
        <source>the survey&apos;s magnitudes follow the distances, so they have been reduced to 1 AU</source>
        <translation>die Helligkeiten der Durchmusterung folgen den Abständen und wurden daher auf 1 AE reduziert</translation>
    </message>
    <message>
        <source>Spectrum&apos;s columns</source>
        <translation>Spalten des Spektrums</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like energy=1 [keV], flux=3 [1/0.1%bw].</source>
        <translation>Wo die Überschriften es nicht sagen: die Spalten nach Name oder Nummer, mit Einheiten, etwa energy=1 [keV], flux=3 [1/0.1%bw].</translation>
    </message>
    <message>
        <source>Field&apos;s columns</source>
        <translation>Spalten des Felds</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], field=3 [T].</source>
        <translation>Wo die Überschriften es nicht sagen: die Spalten nach Name oder Nummer, mit Einheiten, etwa position=1 [mm], field=3 [T].</translation>
    </message>
    <message>
        <source>SHADOW&apos;s map, or a table of y and heights or slopes. Lengths without a unit are in the files&apos; own.</source>
        <translation>SHADOWs Karte oder eine Tabelle mit y und Höhen oder Steigungen. Längen ohne Einheit haben die der Dateien.</translation>
    </message>
    <message>
        <source>Profile&apos;s columns</source>
        <translation>Spalten des Profils</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], slope=2 [urad].</source>
        <translation>Wo die Überschriften es nicht sagen: die Spalten nach Name oder Nummer, mit Einheiten, etwa position=1 [mm], slope=2 [urad].</translation>
    </message>
    <message>
        <source>Ruling&apos;s columns</source>
        <translation>Spalten der Teilung</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], density=2 [1/mm].</source>
        <translation>Wo die Überschriften es nicht sagen: die Spalten nach Name oder Nummer, mit Einheiten, etwa position=1 [mm], density=2 [1/mm].</translation>
    </message>
    <message>
        <source>the heading &apos;%1&apos; is not one of HEC text, which has u v w real imaginary weight; convert the table</source>
        <translation>die Überschrift &apos;%1&apos; gehört nicht zu HEC-Text, der u v w Realteil Imaginärteil Gewicht enthält; wandeln Sie die Tabelle um</translation>
    </message>
    <message>
        <source>Layout&apos;s columns</source>
        <translation>Spalten der Anordnung</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like east=2 [km], north=3 [km], or latitude=2, longitude=3.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa east=2 [km], north=3 [km] oder latitude=2, longitude=3.</translation>
    </message>
    <message>
        <source>Source list&apos;s columns</source>
        <translation>Spalten der Quellenliste</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like east=1, north=2, flux=peak [mJy].</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa east=1, north=2, flux=peak [mJy].</translation>
    </message>
    <message>
        <source>SEFD</source>
        <translation>SEFD</translation>
    </message>
    <message>
        <source>East, or X</source>
        <translation>Ost oder X</translation>
    </message>
    <message>
        <source>North, or Y</source>
        <translation>Nord oder Y</translation>
    </message>
    <message>
        <source>Up, or Z</source>
        <translation>Höhe oder Z</translation>
    </message>
    <message>
        <source>X, from the Earth&apos;s centre</source>
        <translation>X, vom Erdmittelpunkt</translation>
    </message>
    <message>
        <source>Y, from the Earth&apos;s centre</source>
        <translation>Y, vom Erdmittelpunkt</translation>
    </message>
    <message>
        <source>Z, from the Earth&apos;s centre</source>
        <translation>Z, vom Erdmittelpunkt</translation>
    </message>
    <message>
        <source>Array layout</source>
        <translation>Antennenanordnung</translation>
    </message>
    <message>
        <source>the latitude must be within ±90°, and the longitude within ±360°</source>
        <translation>die Breite muss innerhalb von ±90° liegen und die Länge innerhalb von ±360°</translation>
    </message>
    <message>
        <source>an SEFD must be between 0 and 1e12 Jy</source>
        <translation>eine SEFD muss zwischen 0 und 1e12 Jy liegen</translation>
    </message>
    <message>
        <source>the columns have no headings, and do not look like east, north and up in metres</source>
        <translation>die Spalten haben keine Überschriften und sehen nicht nach Ost, Nord und Höhe in Metern aus</translation>
    </message>
    <message>
        <source>Source list</source>
        <translation>Quellenliste</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>Große Achse</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>Kleine Achse</translation>
    </message>
    <message>
        <source>Position angle</source>
        <translation>Positionswinkel</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit, and its values leave it open; set input.ra_unit (--ra-unit) to %2</source>
        <translation>die Spalte &apos;%1&apos; gibt keine Einheit an, und ihre Werte lassen sie offen; setzen Sie input.ra_unit (--ra-unit) auf %2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit, and the stars cover the sky in radians; they are read so, unless input.ra_unit (--ra-unit) says degrees</source>
        <translation>die Spalte &apos;%1&apos; gibt keine Einheit an, und in Radiant bedecken die Sterne den Himmel; sie werden so gelesen, sofern input.ra_unit (--ra-unit) nicht degrees sagt</translation>
    </message>
    <message>
        <source>%1 cannot have &apos;%2&apos;; write it like &quot;%3&quot;, with any of %4</source>
        <translation>%1 darf &apos;%2&apos; nicht enthalten; schreiben Sie es wie &quot;%3&quot;, mit beliebigen aus %4</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the unknown unit &apos;%2&apos;, where one of %3 is expected</source>
        <translation>die Spalte &apos;%1&apos; hat die unbekannte Einheit &apos;%2&apos;; erwartet wird eine aus %3</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is chosen twice</source>
        <translation>die Spalte &apos;%1&apos; ist zweimal gewählt</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; could be the column %3</source>
        <translation>sowohl &apos;%1&apos; als auch &apos;%2&apos; könnte die Spalte %3 sein</translation>
    </message>
    <message>
        <source>the headings %1 are not understood: none of them gives %2</source>
        <translation>die Überschriften %1 werden nicht verstanden: keine gibt %2 an</translation>
    </message>
    <message>
        <source>no heading says which of the %1 columns give %2</source>
        <translation>keine Überschrift sagt, welche der %1 Spalten %2 angeben</translation>
    </message>
    <message>
        <source>%1; mend the headings, or choose the columns by name or by number from 1, like --set %2=&quot;%3&quot;</source>
        <translation>%1; berichtigen Sie die Überschriften, oder wählen Sie die Spalten nach Name oder Nummer ab 1, etwa --set %2=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>Galaktische Länge</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>Galaktische Breite</translation>
    </message>
    <message>
        <source>Tycho&apos;s VT</source>
        <translation>Tychos VT</translation>
    </message>
    <message>
        <source>Tycho&apos;s BT</source>
        <translation>Tychos BT</translation>
    </message>
    <message>
        <source>Motion in RA</source>
        <translation>Bewegung in RA</translation>
    </message>
    <message>
        <source>Motion in Dec</source>
        <translation>Bewegung in Dek.</translation>
    </message>
    <message>
        <source>Colour B−V</source>
        <translation>Farbe B−V</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Tycho number</source>
        <translation>Tycho-Nummer</translation>
    </message>
    <message>
        <source>Hipparcos number</source>
        <translation>Hipparcos-Nummer</translation>
    </message>
    <message>
        <source>Bright Star number</source>
        <translation>Bright-Star-Nummer</translation>
    </message>
    <message>
        <source>the hours and minutes of RA are in columns of their own; export RA and Dec as one column each</source>
        <translation>Stunden und Minuten der Rektaszension stehen in eigenen Spalten; exportieren Sie RA und Dek. als je eine Spalte</translation>
    </message>
    <message>
        <source>the file holds no table with the columns &quot;%1&quot;; check that it is the right file</source>
        <translation>die Datei enthält keine Tabelle mit den Spalten &quot;%1&quot;; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>another table starts here, and is not read</source>
        <translation>hier beginnt eine weitere Tabelle, die nicht gelesen wird</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the table has %2 columns; mend the row, and put quotation marks around a cell that holds the separator</source>
        <translation>diese Zeile hat %1 Zellen und die Tabelle %2 Spalten; berichtigen Sie die Zeile, und setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has &apos;%2&apos;, which is no usable value</source>
        <translation>die Spalte &apos;%1&apos; enthält &apos;%2&apos;, was kein brauchbarer Wert ist</translation>
    </message>
    <message>
        <source>%1; %2 of the %3 rows lack a value, so check the columns or remove those rows</source>
        <translation>%1; in %2 der %3 Zeilen fehlt ein Wert, prüfen Sie also die Spalten oder entfernen Sie diese Zeilen</translation>
    </message>
    <message>
        <source>%1; rows left out for such a cell: %2 of %3</source>
        <translation>%1; wegen einer solchen Zelle ausgelassene Zeilen: %2 von %3</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has &apos;%2&apos;, which is not a finite number; write it like 1.25 or 3e-4</source>
        <translation>die Spalte &apos;%1&apos; enthält &apos;%2&apos;, was keine endliche Zahl ist; schreiben Sie sie wie 1.25 oder 3e-4</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radiant</translation>
    </message>
    <message>
        <source>For a table that does not state it. Radians hold for Dec too.</source>
        <translation>Für eine Tabelle, die sie nicht angibt. Radiant gilt auch für die Deklination.</translation>
    </message>
    <message>
        <source>The name or number of the column of right ascensions, if it is not found by itself.</source>
        <translation>Name oder Nummer der Spalte der Rektaszensionen, falls sie nicht von selbst gefunden wird.</translation>
    </message>
    <message>
        <source>The name or number of the column of declinations, if it is not found by itself.</source>
        <translation>Name oder Nummer der Spalte der Deklinationen, falls sie nicht von selbst gefunden wird.</translation>
    </message>
    <message>
        <source>The name or number of the column of magnitudes. Without one, V is preferred, and then G.</source>
        <translation>Name oder Nummer der Spalte der Helligkeiten. Ohne Angabe wird V bevorzugt, dann G.</translation>
    </message>
    <message>
        <source>Catalogue&apos;s columns</source>
        <translation>Katalogspalten</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like ra=1 [h], dec=2, mag=Vmag.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa ra=1 [h], dec=2, mag=Vmag.</translation>
    </message>
    <message>
        <source>Attitudes&apos; columns</source>
        <translation>Spalten der Lagen</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like time=1 [ms], qw=2, qx=3, qy=4, qz=5.</source>
        <translation>Wo die Überschriften es nicht sagen: beliebige Spalten nach Name oder Nummer, mit Einheiten, etwa time=1 [ms], qw=2, qx=3, qy=4, qz=5.</translation>
    </message>
    <message>
        <source>Quaternion&apos;s x</source>
        <translation>x des Quaternions</translation>
    </message>
    <message>
        <source>Quaternion&apos;s y</source>
        <translation>y des Quaternions</translation>
    </message>
    <message>
        <source>Quaternion&apos;s z</source>
        <translation>z des Quaternions</translation>
    </message>
    <message>
        <source>Quaternion&apos;s scalar</source>
        <translation>Skalar des Quaternions</translation>
    </message>
    <message>
        <source>Attitudes</source>
        <translation>Lagen</translation>
    </message>
    <message>
        <source>%1. Rows left out as unusable: %2 of %3, in the lines %4</source>
        <translation>%1. Als unbrauchbar ausgelassene Zeilen: %2 von %3, in den Zeilen %4</translation>
    </message>
    <message>
        <source>the times are partly dates and partly numbers; write them all alike</source>
        <translation>die Zeiten sind teils Daten und teils Zahlen; schreiben Sie alle gleich</translation>
    </message>
    <message>
        <source>this time has another attitude in the row before</source>
        <translation>diese Zeit hat in der Zeile davor eine andere Lage</translation>
    </message>
    <message>
        <source>this time is out of order; sort the samples by time</source>
        <translation>diese Zeit steht außer der Reihe; sortieren Sie die Stützstellen nach der Zeit</translation>
    </message>
    <message>
        <source>the times state no unit and cannot be seconds, so they are read as %1</source>
        <translation>die Zeiten geben keine Einheit an und können keine Sekunden sein, daher werden sie als %1 gelesen</translation>
    </message>
    <message>
        <source>q0 is taken as the scalar, by its heading; if q3 is, set input.attitude_columns to &quot;%1&quot;</source>
        <translation>q0 gilt nach seiner Überschrift als Skalar; wenn es q3 ist, setzen Sie input.attitude_columns auf &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this row stands above the headings in line %1; move them to the top</source>
        <translation>diese Zeile steht über den Überschriften in Zeile %1; verschieben Sie diese nach oben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to describe the columns, and is not understood</source>
        <translation>&apos;%1&apos; scheint die Spalten zu beschreiben und wird nicht verstanden</translation>
    </message>
    <message>
        <source>Time the three simulators as the paper does.</source>
        <translation>Die drei Simulatoren wie im Fachartikel messen.</translation>
    </message>
    <message>
        <source>the card %1 gives an oversampling of %2, but psf.oversampling is %3; set that to 0 to follow the file</source>
        <translation>die Karte %1 gibt eine Überabtastung von %2 an, aber psf.oversampling ist %3; setzen Sie es auf 0, um der Datei zu folgen</translation>
    </message>
    <message>
        <source>the PSF&apos;s centroid lies %1 pixels from its middle, which is taken as the star&apos;s place; if the star is elsewhere, give its place as CRPIX1 and CRPIX2</source>
        <translation>der Schwerpunkt der PSF liegt %1 Pixel neben ihrer Mitte, die als Ort des Sterns gilt; liegt der Stern woanders, geben Sie seinen Ort als CRPIX1 und CRPIX2 an</translation>
    </message>
    <message>
        <source>the attitude file names no interpolation, and at %1 s a smooth curve through its samples lies %2 pixels from the steady turn that is used; set attitude.interpolation_degree to 3 for the curve, or to 1 for the steady turn</source>
        <translation>die Lagedatei nennt keine Interpolation, und bei %1 s liegt eine glatte Kurve durch ihre Stützpunkte %2 Pixel neben der verwendeten gleichmäßigen Drehung; setzen Sie attitude.interpolation_degree auf 3 für die Kurve oder auf 1 für die gleichmäßige Drehung</translation>
    </message>
    <message>
        <source>the distortion turns back before the sensor&apos;s corners, so they get no stars, and the WCS does not hold near them; calibrate with stars in the corners</source>
        <translation>die Verzeichnung kehrt vor den Ecken des Sensors um, sodass dort keine Sterne erscheinen und das WCS in ihrer Nähe nicht gilt; kalibrieren Sie mit Sternen in den Ecken</translation>
    </message>
    <message>
        <source>the attitude file is dated %1, but sky.epoch_yr keeps the stars at 2000; leave it out, or give that year</source>
        <translation>die Lagedatei ist auf %1 datiert, aber sky.epoch_yr hält die Sterne bei 2000; lassen Sie es weg oder geben Sie jenes Jahr an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of an AEM; correct it, or make the line a COMMENT</source>
        <translation>&apos;%1&apos; ist kein Schlüsselwort einer AEM; korrigieren Sie es oder machen Sie die Zeile zu einem COMMENT</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not read; export the attitude with %3</source>
        <translation>%1 &apos;%2&apos; wird nicht gelesen; exportieren Sie die Lage mit %3</translation>
    </message>
    <message>
        <source>%1 changes from &apos;%2&apos; to &apos;%3&apos;; give each its own file</source>
        <translation>%1 wechselt von &apos;%2&apos; zu &apos;%3&apos;; geben Sie jedem eine eigene Datei</translation>
    </message>
    <message>
        <source>these axes move with the date, which the file does not give; export the attitude against ICRF</source>
        <translation>diese Achsen bewegen sich mit dem Datum, das die Datei nicht angibt; exportieren Sie die Lage gegen ICRF</translation>
    </message>
    <message>
        <source>the sample&apos;s number</source>
        <translation>die Zahl des Stützpunkts</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be a whole number from 1 to %3</source>
        <translation>%1 ist &apos;%2&apos;; es muss eine ganze Zahl von 1 bis %3 sein</translation>
    </message>
    <message>
        <source>this attitudeState lacks %1; add it</source>
        <translation>diesem attitudeState fehlt %1; ergänzen Sie es</translation>
    </message>
    <message>
        <source>%1 is called %2, which contradicts EULER_ROT_SEQ; correct one of them</source>
        <translation>%1 heißt %2, was EULER_ROT_SEQ widerspricht; korrigieren Sie eines von beiden</translation>
    </message>
    <message>
        <source>an exposure runs %1 s past this sample, where the attitude stops; the last rate is held there</source>
        <translation>eine Belichtung reicht %1 s über diesen Stützpunkt hinaus, an dem die Lage endet; dort wird die letzte Drehrate beibehalten</translation>
    </message>
    <message>
        <source>the time %1 s lies before the attitude starts, at %2 s; start later</source>
        <translation>die Zeit %1 s liegt vor dem Beginn der Lage bei %2 s; beginnen Sie später</translation>
    </message>
    <message>
        <source>the time %1 s lies in a gap of %2 s after this sample, where the attitude is unknown; change sequence.start_s, or raise attitude.longest_gap_s to turn steadily across it</source>
        <translation>die Zeit %1 s liegt in einer Lücke von %2 s nach diesem Stützpunkt, in der die Lage unbekannt ist; ändern Sie sequence.start_s oder erhöhen Sie attitude.longest_gap_s, um gleichmäßig hindurchzudrehen</translation>
    </message>
    <message>
        <source>an exposure lies in a gap of %1 s after this sample; the body is taken to turn steadily across it</source>
        <translation>eine Belichtung liegt in einer Lücke von %1 s nach diesem Stützpunkt; es wird angenommen, dass sich der Körper darin gleichmäßig dreht</translation>
    </message>
    <message>
        <source>the attitude changes its rate over %1 times within one exposure; shorten the exposure, or thin the samples</source>
        <translation>die Drehrate ändert sich in einer Belichtung über %1-mal; verkürzen Sie die Belichtung oder dünnen Sie die Stützpunkte aus</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must name three axes, as 312 or ZXY does</source>
        <translation>%1 ist &apos;%2&apos;; es muss drei Achsen nennen, wie 312 oder ZXY</translation>
    </message>
    <message>
        <source>the file mixes dates with plain numbers as its times; give all in one way</source>
        <translation>die Datei mischt Datumsangaben und bloße Zahlen als Zeiten; geben Sie alle auf dieselbe Weise an</translation>
    </message>
    <message>
        <source>this date lies outside the years 1000 to 3000; check the unit of the times</source>
        <translation>dieses Datum liegt außerhalb der Jahre 1000 bis 3000; prüfen Sie die Einheit der Zeiten</translation>
    </message>
    <message>
        <source>this sample&apos;s rate is beyond any spacecraft&apos;s; check its unit</source>
        <translation>die Drehrate dieses Stützpunkts übersteigt die jedes Raumfahrzeugs; prüfen Sie ihre Einheit</translation>
    </message>
    <message>
        <source>USEABLE_START_TIME and USEABLE_STOP_TIME leave nothing of this segment; correct them, or leave them out</source>
        <translation>USEABLE_START_TIME und USEABLE_STOP_TIME lassen nichts von diesem Segment übrig; korrigieren Sie sie oder lassen Sie sie weg</translation>
    </message>
    <message>
        <source>this segment overlaps an earlier one, and is used where both have an attitude</source>
        <translation>dieses Segment überlappt ein früheres und wird verwendet, wo beide eine Lage haben</translation>
    </message>
    <message>
        <source>the rates from this sample on do not lead from each attitude to the next, so only the attitudes are used; check the rates&apos; unit and axes</source>
        <translation>die Drehraten ab diesem Stützpunkt führen nicht von jeder Lage zur nächsten, daher werden nur die Lagen verwendet; prüfen Sie Einheit und Achsen der Drehraten</translation>
    </message>
    <message>
        <source>The file&apos;s samples to one pixel of the sensor. 0 takes that from the file&apos;s header, or else 1.</source>
        <translation>Die Abtastpunkte der Datei je Pixel des Sensors. Bei 0 gilt der Header der Datei, sonst 1.</translation>
    </message>
    <message>
        <source>The side of the square that a star lights. 0 suits it to the shape and to each star&apos;s brightness.</source>
        <translation>Die Seite des Quadrats, das ein Stern beleuchtet. 0 passt sie der Form und der Helligkeit jedes Sterns an.</translation>
    </message>
    <message>
        <source>A FITS image of the PSF, with the star at its reference pixel or else at its middle.</source>
        <translation>Ein FITS-Bild der PSF, mit dem Stern auf seinem Referenzpixel oder sonst in seiner Mitte.</translation>
    </message>
    <message>
        <source>Two-line elements, a CCSDS OMM or a CCSDS OEM.</source>
        <translation>Zweizeilige Bahnelemente, eine CCSDS-OMM oder eine CCSDS-OEM.</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>For an orbit file with the elements of several: its name, its catalogue number or its international designator.</source>
        <translation>Für eine Bahndatei mit den Elementen mehrerer Satelliten: sein Name, seine Katalognummer oder seine internationale Kennung.</translation>
    </message>
    <message>
        <source>Step of a loop</source>
        <translation>Schleifenschritt</translation>
    </message>
    <message>
        <source>Counts the calls of a closed loop. Each step draws new noise, cosmic rays and false stars, and leaves the attitude and the time as they are.</source>
        <translation>Zählt die Aufrufe einer Regelschleife. Jeder Schritt zieht neues Rauschen, neue kosmische Strahlen und falsche Sterne und lässt Lage und Zeit unverändert.</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>Which way the CCSDS matrix of the quaternion converts components. AEM and STK files say so themselves.</source>
        <translation>In welche Richtung die CCSDS-Matrix des Quaternions Komponenten umrechnet. AEM- und STK-Dateien geben das selbst an.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>The degree of the polynomial between an attitude file&apos;s samples. 1 is a steady turn, and 0 leaves it to the file.</source>
        <translation>Der Grad des Polynoms zwischen den Stützpunkten einer Lagedatei. 1 ist eine gleichmäßige Drehung, und 0 überlässt ihn der Datei.</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>Längste Lücke</translation>
    </message>
    <message>
        <source>The longest time between two samples that is interpolated. 0 judges each by its neighbours.</source>
        <translation>Die längste Zeit zwischen zwei Stützpunkten, über die interpoliert wird. Bei 0 wird jede an ihren Nachbarn gemessen.</translation>
    </message>
    <message>
        <source>The observer&apos;s barycentric velocity in ICRS, for aberration. A date and an orbit take its place.</source>
        <translation>Die baryzentrische Geschwindigkeit des Beobachters im ICRS, für die Aberration. Datum und Bahn treten an ihre Stelle.</translation>
    </message>
    <message>
        <source>The Julian year to which proper motions carry the stars. A dated attitude file sets it.</source>
        <translation>Das julianische Jahr, in das die Eigenbewegungen die Sterne tragen. Eine datierte Lagedatei legt es fest.</translation>
    </message>
    <message>
        <source>a PSF needs two axes; choose another image</source>
        <translation>eine PSF braucht zwei Achsen; wählen Sie ein anderes Bild</translation>
    </message>
    <message>
        <source>CDELT1 and CDELT2, or the matrix, make the PSF&apos;s samples oblong; resample it to square ones</source>
        <translation>CDELT1 und CDELT2 oder die Matrix machen die Abtastpunkte der PSF länglich; rechnen Sie sie auf quadratische um</translation>
    </message>
    <message>
        <source>the card %1 sizes the PSF&apos;s samples in a unit that cannot be turned into this camera&apos;s pixels; set psf.oversampling</source>
        <translation>die Karte %1 bemisst die Abtastpunkte der PSF in einer Einheit, die sich nicht in Pixel dieser Kamera umrechnen lässt; setzen Sie psf.oversampling</translation>
    </message>
    <message>
        <source>by the card %1, one of this camera&apos;s pixels holds %2 samples of the PSF; check the camera&apos;s scale, or set psf.oversampling</source>
        <translation>nach der Karte %1 fasst ein Pixel dieser Kamera %2 Abtastpunkte der PSF; prüfen Sie den Maßstab der Kamera oder setzen Sie psf.oversampling</translation>
    </message>
    <message>
        <source>psf.oversampling is %1; give at least %2, or 0 to leave it to the file</source>
        <translation>psf.oversampling ist %1; geben Sie mindestens %2 an, oder 0, um es der Datei zu überlassen</translation>
    </message>
    <message>
        <source>this line follows END Attitude; remove it</source>
        <translation>diese Zeile folgt auf END Attitude; entfernen Sie sie</translation>
    </message>
    <message>
        <source>the file ends after %1 of the %2 samples that NumberOfAttitudePoints promises; copy it again</source>
        <translation>die Datei endet nach %1 der %2 Stützpunkte, die NumberOfAttitudePoints ankündigt; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the keyword &apos;%1&apos; is not read; correct it, or export the attitude without it</source>
        <translation>das Schlüsselwort &apos;%1&apos; wird nicht gelesen; korrigieren Sie es oder exportieren Sie die Lage ohne es</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; is not in the TimeFormat %2; correct one of them</source>
        <translation>die Zeit &apos;%1&apos; steht nicht im TimeFormat %2; korrigieren Sie eines von beiden</translation>
    </message>
    <message>
        <source>this matrix is no rotation; mend the line, or copy the file again</source>
        <translation>diese Matrix ist keine Drehung; korrigieren Sie die Zeile oder kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>NumberOfAttitudePoints is %1, so the samples from this line on are left out, as STK leaves them out</source>
        <translation>NumberOfAttitudePoints ist %1, daher entfallen die Stützpunkte ab dieser Zeile, wie auch in STK</translation>
    </message>
    <message>
        <source>Let the output replace files that this job has not made.</source>
        <translation>Erlaubt der Ausgabe, Dateien zu ersetzen, die dieser Job nicht erzeugt hat.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Move this parameter along with the sweep before it.</source>
        <translation>Bewegt diesen Parameter zusammen mit der vorangehenden Parameterreihe.</translation>
    </message>
    <message>
        <source>Search between these bounds for the best value of a parameter.</source>
        <translation>Sucht zwischen diesen Grenzen den besten Wert eines Parameters.</translation>
    </message>
    <message>
        <source>The reported number that the search makes small.</source>
        <translation>Die gemeldete Zahl, die die Suche klein macht.</translation>
    </message>
    <message>
        <source>The reported number that the search makes large.</source>
        <translation>Die gemeldete Zahl, die die Suche groß macht.</translation>
    </message>
    <message>
        <source>Draw a parameter at random about its value, and report the spread of the results.</source>
        <translation>Zieht einen Parameter zufällig um seinen Wert und meldet die Streuung der Ergebnisse.</translation>
    </message>
    <message>
        <source>How many draws to make; the default is 100.</source>
        <translation>Die Anzahl der Ziehungen; der Standard ist 100.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each point of the study.</source>
        <translation>Eine CSV-Datei mit einer Zeile für jeden Punkt der Studie.</translation>
    </message>
    <message>
        <source>A .skybeam file, or an output that holds its record.</source>
        <translation>Eine .skybeam-Datei oder eine Ausgabe, die ihren Nachweis enthält.</translation>
    </message>
    <message>
        <source>this file is write-protected; choose another output, or give --force to replace it</source>
        <translation>diese Datei ist schreibgeschützt; wählen Sie eine andere Ausgabe, oder geben Sie --force an, um sie zu ersetzen</translation>
    </message>
    <message>
        <source>this file has been changed since the job wrote it; choose another output, or give --force to replace it</source>
        <translation>diese Datei wurde geändert, seit der Job sie geschrieben hat; wählen Sie eine andere Ausgabe, oder geben Sie --force an, um sie zu ersetzen</translation>
    </message>
    <message>
        <source>this belongs to the result that the job reads; choose another output, or give --force to replace it</source>
        <translation>dies gehört zu dem Ergebnis, das der Job liest; wählen Sie eine andere Ausgabe, oder geben Sie --force an, um es zu ersetzen</translation>
    </message>
    <message>
        <source>this was made by the job &apos;%1&apos;; choose another output, or give --force to replace it</source>
        <translation>dies wurde vom Job „%1“ erzeugt; wählen Sie eine andere Ausgabe, oder geben Sie --force an, um es zu ersetzen</translation>
    </message>
    <message>
        <source>this is no earlier output of the job &apos;%1&apos;; choose another output, or give --force to replace it</source>
        <translation>dies ist keine frühere Ausgabe des Jobs „%1“; wählen Sie eine andere Ausgabe, oder geben Sie --force an, um sie zu ersetzen</translation>
    </message>
    <message>
        <source>%1 is not in use while %2 is %3; set that to one of %4</source>
        <translation>%1 wird nicht verwendet, solange %2 gleich %3 ist; setzen Sie dies auf einen der Werte %4</translation>
    </message>
    <message>
        <source>name a project, or the data to open</source>
        <translation>geben Sie ein Projekt oder die zu öffnenden Daten an</translation>
    </message>
    <message>
        <source>no workspace recognises this; give it to a job by that job&apos;s own keyword</source>
        <translation>kein Arbeitsbereich erkennt dies; übergeben Sie es einem Job mit dessen eigenem Schlüsselwort</translation>
    </message>
    <message>
        <source>the workspace &apos;%1&apos; takes no array &apos;%2&apos;; it takes: %3</source>
        <translation>der Arbeitsbereich „%1“ nimmt kein Array „%2“ an; er nimmt: %3</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; holds a number that is not finite; remove it</source>
        <translation>das Array „%1“ enthält eine Zahl, die nicht endlich ist; entfernen Sie sie</translation>
    </message>
    <message>
        <source>this was made from arrays that a program gave, which no record holds; give those under [supplied] again</source>
        <translation>dies wurde aus Arrays erzeugt, die ein Programm übergeben hat und die kein Nachweis enthält; übergeben Sie die unter [supplied] genannten erneut</translation>
    </message>
    <message>
        <source>a project cannot hold the array &apos;%1&apos;; write that to a file, and name the file</source>
        <translation>ein Projekt kann das Array „%1“ nicht aufnehmen; schreiben Sie es in eine Datei und geben Sie diese an</translation>
    </message>
    <message>
        <source>a project&apos;s name ends in %1; choose such a name</source>
        <translation>der Name eines Projekts endet auf %1; wählen Sie einen solchen Namen</translation>
    </message>
    <message>
        <source>an optimisation takes --vary for each parameter, and one --minimise or --maximise</source>
        <translation>eine Optimierung braucht --vary für jeden Parameter und ein --minimise oder --maximise</translation>
    </message>
    <message>
        <source>a study is a sweep, an optimisation or a set of trials; give the flags of only one</source>
        <translation>eine Studie ist eine Parameterreihe, eine Optimierung oder eine Reihe von Versuchen; geben Sie nur die Optionen einer davon an</translation>
    </message>
    <message>
        <source>trials need --scatter for each parameter that is uncertain</source>
        <translation>Versuche brauchen --scatter für jeden unsicheren Parameter</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; does not read %2; choose another job or parameter</source>
        <translation>der Job „%1“ liest %2 nicht; wählen Sie einen anderen Job oder Parameter</translation>
    </message>
    <message>
        <source>trials write only their table; name one file that ends in .csv</source>
        <translation>Versuche schreiben nur ihre Tabelle; geben Sie eine Datei an, die auf .csv endet</translation>
    </message>
    <message>
        <source>this moves along with a sweep; give --sweep before it</source>
        <translation>dies bewegt sich mit einer Parameterreihe; geben Sie davor --sweep an</translation>
    </message>
    <message>
        <source>%1 has %2 values, and %3 has %4; give both as many</source>
        <translation>%1 hat %2 Werte und %3 hat %4; geben Sie beiden gleich viele</translation>
    </message>
    <message>
        <source>%1 of %2 points have nothing to measure; the first says: %3</source>
        <translation>%1 von %2 Punkten haben nichts zu messen; der erste meldet: %3</translation>
    </message>
    <message>
        <source>section.key=FROM:TO</source>
        <translation>section.key=FROM:TO</translation>
    </message>
    <message>
        <source>section.key=SIGMA</source>
        <translation>section.key=SIGMA</translation>
    </message>
    <message>
        <source>section.key=FROM:TO:POINTS or section.key=A,B,C</source>
        <translation>section.key=FROM:TO:POINTS oder section.key=A,B,C</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no values; write %2</source>
        <translation>„%1“ hat keine Werte; schreiben Sie %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of bounds; write FROM:TO</source>
        <translation>„%1“ ist kein Paar von Grenzen; schreiben Sie FROM:TO</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; must have rows and columns of 64-bit floats</source>
        <translation>das Array „%1“ muss Zeilen und Spalten aus 64-Bit-Gleitkommazahlen haben</translation>
    </message>
    <message>
        <source>this result proposes no values; adopt that of a fit or an optimisation</source>
        <translation>dieses Ergebnis schlägt keine Werte vor; übernehmen Sie das einer Anpassung oder einer Optimierung</translation>
    </message>
    <message>
        <source>each [[study]] takes one line like sweep = &quot;section.key&quot;, and one of values</source>
        <translation>jedes [[study]] braucht eine Zeile wie sweep = &quot;section.key&quot; und eine mit values</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong under [record]; remove it</source>
        <translation>„%1“ gehört nicht unter [record]; entfernen Sie es</translation>
    </message>
    <message>
        <source>the file holds no whole record of a job; open a project, such as the .skybeam file that was written with it</source>
        <translation>die Datei enthält keinen vollständigen Nachweis eines Jobs; öffnen Sie ein Projekt, etwa die .skybeam-Datei, die mit ihr geschrieben wurde</translation>
    </message>
    <message>
        <source>the project is cut short, as it lacks its last line [%1]; copy it again, or remove the line last_section if you have shortened it yourself</source>
        <translation>das Projekt ist abgeschnitten, denn seine letzte Zeile [%1] fehlt; kopieren Sie es erneut, oder entfernen Sie die Zeile last_section, wenn Sie es selbst gekürzt haben</translation>
    </message>
    <message>
        <source>this input has changed since the project was written, and is used as it is now</source>
        <translation>diese Eingabe hat sich geändert, seit das Projekt geschrieben wurde, und wird so verwendet, wie sie jetzt ist</translation>
    </message>
    <message>
        <source>%1 is %2, but this launcher&apos;s processes cannot share a job; start them with srun --mpi=pmix or Open MPI&apos;s mpirun, or unset %1 if each has a job of its own</source>
        <translation>%1 ist %2, aber die Prozesse dieses Starters können sich keinen Job teilen; starten Sie sie mit srun --mpi=pmix oder dem mpirun von Open MPI, oder entfernen Sie %1, wenn jeder einen eigenen Job hat</translation>
    </message>
    <message>
        <source>the project would have over %1 values or %2 MB, and could not be opened again; save its parts as files</source>
        <translation>das Projekt hätte über %1 Werte oder %2 MB und ließe sich nicht wieder öffnen; speichern Sie seine Teile als Dateien</translation>
    </message>
    <message>
        <source>the output&apos;s record would replace this project; choose another name</source>
        <translation>der Nachweis der Ausgabe würde dieses Projekt ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the bounds of %1 do not rise; write the lower one first</source>
        <translation>die Grenzen von %1 steigen nicht; schreiben Sie die untere zuerst</translation>
    </message>
    <message>
        <source>the search ended at its limit of %1 evaluations; narrow the bounds</source>
        <translation>die Suche endete an ihrer Grenze von %1 Auswertungen; verengen Sie die Grenzen</translation>
    </message>
    <message>
        <source>the best %1 lies at a bound, so a better one may lie beyond it</source>
        <translation>der beste Wert von %1 liegt an einer Grenze, daher kann jenseits davon ein besserer liegen</translation>
    </message>
    <message>
        <source>%1 is the same at all of the first %2 points; vary a parameter that it depends on, or narrow the bounds</source>
        <translation>%1 ist an allen ersten %2 Punkten gleich; variieren Sie einen Parameter, von dem es abhängt, oder verengen Sie die Grenzen</translation>
    </message>
    <message>
        <source>no point within the bounds could be run; the first says: %1</source>
        <translation>kein Punkt innerhalb der Grenzen ließ sich berechnen; der erste meldet: %1</translation>
    </message>
    <message>
        <source>the report has no number &apos;%1&apos;; choose one of %2</source>
        <translation>der Bericht hat keine Zahl „%1“; wählen Sie eine von %2</translation>
    </message>
    <message>
        <source>%1 is not a number; sweep it instead</source>
        <translation>%1 ist keine Zahl; verwenden Sie stattdessen eine Parameterreihe</translation>
    </message>
    <message>
        <source>another run is writing into this folder; wait for it, or choose another</source>
        <translation>ein anderer Lauf schreibt in diesen Ordner; warten Sie auf ihn oder wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>the job was stopped, so %1 keeps the earlier result; the unfinished one is %2</source>
        <translation>der Job wurde angehalten, daher behält %1 das frühere Ergebnis; das unfertige ist %2</translation>
    </message>
    <message>
        <source>hardly any draw of %1 lies in its range; give a smaller spread</source>
        <translation>kaum eine Ziehung von %1 liegt im erlaubten Bereich; geben Sie eine kleinere Streuung an</translation>
    </message>
    <message>
        <source>the spread of %1 must be above 0</source>
        <translation>die Streuung von %1 muss größer als 0 sein</translation>
    </message>
    <message>
        <source>%1 must be %2, so draws outside that range are made again</source>
        <translation>%1 muss %2 sein, daher werden Ziehungen außerhalb dieses Bereichs wiederholt</translation>
    </message>
    <message>
        <source>give a whole number from 2 to %1</source>
        <translation>geben Sie eine ganze Zahl von 2 bis %1 an</translation>
    </message>
    <message>
        <source>%1 of %2 trials failed, and count only for the numbers that they give; the first says: %3</source>
        <translation>%1 von %2 Versuchen sind fehlgeschlagen und zählen nur für die Zahlen, die sie liefern; der erste meldet: %3</translation>
    </message>
    <message>
        <source>this job needs %1 MB of its memory, and %2 MB are free</source>
        <translation>dieser Auftrag braucht %1 MB ihres Speichers, und %2 MB sind frei</translation>
    </message>
    <message>
        <source>no GPU is expected to save a third of this job&apos;s time</source>
        <translation>keine GPU dürfte ein Drittel der Zeit dieses Auftrags sparen</translation>
    </message>
    <message>
        <source>the model lies about %1 standard errors from the best fit; fit it before you quote its errors</source>
        <translation>das Modell liegt etwa %1 Standardfehler vom besten Fit entfernt; fitten Sie es, bevor Sie seine Fehler angeben</translation>
    </message>
    <message>
        <source>SHAPE files and meshes (*.par *.fpar *.wpar *.mod *.obs *.obj *.wf *.tab *.stl *.ply)</source>
        <translation>SHAPE-Dateien und Netze (*.par *.fpar *.wpar *.mod *.obs *.obj *.wf *.tab *.stl *.ply)</translation>
    </message>
    <message>
        <source>this names &apos;%1&apos;, which has been read; to read &apos;%2&apos; instead, name its folder as the data folder (--data-folder)</source>
        <translation>hier steht &apos;%1&apos;, das gelesen wurde; um stattdessen &apos;%2&apos; zu lesen, geben Sie dessen Ordner als Datenordner an (--data-folder)</translation>
    </message>
    <message>
        <source>the file holds %1 values, but its header gives %2 rows of %3; copy it again</source>
        <translation>die Datei enthält %1 Werte, aber ihr Header nennt %2 Zeilen zu je %3; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>more values follow than the header&apos;s width and height make; mend the header</source>
        <translation>es folgen mehr Werte, als Breite und Höhe im Header ergeben; korrigieren Sie den Header</translation>
    </message>
    <message>
        <source>%1 is %2, but an obs file needs rising frequency and delay; let &apos;start&apos; read this file, which turns it round</source>
        <translation>%1 ist %2, aber eine obs-Datei braucht steigende Frequenz und Laufzeit; lassen Sie &apos;start&apos; diese Datei lesen, das sie umdreht</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;, which cannot be used; mend or remove it</source>
        <translation>%1 im Header ist &apos;%2&apos;, was nicht verwendbar ist; korrigieren oder entfernen Sie es</translation>
    </message>
    <message>
        <source>the counts above end before &apos;%1&apos;, so the rest is left out; raise a count if it belongs in</source>
        <translation>die Anzahlen weiter oben enden vor &apos;%1&apos;, daher bleibt der Rest unberücksichtigt; erhöhen Sie eine Anzahl, falls er dazugehört</translation>
    </message>
    <message>
        <source>the calculated points of set %1 lie too far apart for this period, so every such lightcurve has been rendered at the times of its data</source>
        <translation>die berechneten Punkte von Datensatz %1 liegen für diese Periode zu weit auseinander, daher wurde jede solche Lichtkurve zu den Zeiten ihrer Daten berechnet</translation>
    </message>
    <message>
        <source>this table is not seen from the Earth; ask Horizons for one from the observatory or the geocentre</source>
        <translation>diese Tabelle ist nicht von der Erde aus gesehen; fordern Sie bei Horizons eine für das Observatorium oder das Geozentrum an</translation>
    </message>
    <message>
        <source>there are tables of the asteroids %1 and %2; keep those of one</source>
        <translation>es gibt Tabellen der Asteroiden %1 und %2; behalten Sie nur die eines Asteroiden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the asteroid&apos;s place between %2 and %3, which lie too far apart to give it; ask Horizons for a finer step there</source>
        <translation>&apos;%1&apos; braucht den Ort des Asteroiden zwischen %2 und %3, die dafür zu weit auseinanderliegen; fordern Sie dort bei Horizons eine feinere Schrittweite an</translation>
    </message>
    <message>
        <source>the frame is over %1 cells long; cut it down to the echo</source>
        <translation>das Bild ist über %1 Zellen lang; schneiden Sie es auf das Echo zu</translation>
    </message>
    <message>
        <source>0 Hz lies in column %1, far outside the frame; give the offset from the ephemeris</source>
        <translation>0 Hz liegt in Spalte %1, weit außerhalb des Bildes; geben Sie den Abstand zur Ephemeride an</translation>
    </message>
    <message>
        <source>the file gives %1 as %2, but %3 has been taken (%4)</source>
        <translation>laut Datei ist %1 gleich %2, verwendet wurde aber %3 (%4)</translation>
    </message>
    <message>
        <source>this file holds %1 frames, each with its own time and sdev; list it by name alone</source>
        <translation>diese Datei enthält %1 Bilder, jedes mit eigener Zeit und eigenem sdev; führen Sie nur ihren Namen auf</translation>
    </message>
    <message>
        <source>%1 frames or spectra are left out, since their polarisation is not %2</source>
        <translation>%1 Bilder oder Spektren bleiben unberücksichtigt, da ihre Polarisation nicht %2 ist</translation>
    </message>
    <message>
        <source>nothing gives the transmitter&apos;s frequency, so %1 MHz is assumed; it scales the whole Doppler axis (--transmitter-mhz)</source>
        <translation>nichts gibt die Sendefrequenz an, daher werden %1 MHz angenommen; sie skaliert die ganze Doppler-Achse (--transmitter-mhz)</translation>
    </message>
    <message>
        <source>here and in lines like it, what follows %1 is left out: &apos;%2&apos;</source>
        <translation>hier und in ähnlichen Zeilen bleibt unberücksichtigt, was auf Folgendes folgt (%1): &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the flag is %1; write 0 for a relative lightcurve, or 1 for a calibrated one</source>
        <translation>das Flag ist %1; schreiben Sie 0 für eine relative Lichtkurve oder 1 für eine kalibrierte</translation>
    </message>
    <message>
        <source>these vectors put the observer %1° from the Earth; unless it is a spacecraft, check that they are ecliptic, with the Sun&apos;s first</source>
        <translation>diese Vektoren setzen den Beobachter %1° neben die Erde; sofern er keine Raumsonde ist, prüfen Sie, ob sie ekliptikal sind und der zur Sonne zuerst steht</translation>
    </message>
    <message>
        <source>the first line counts %1 lightcurves, so the rest of the file is left out</source>
        <translation>die erste Zeile zählt %1 Lichtkurven, daher bleibt der Rest der Datei unberücksichtigt</translation>
    </message>
    <message>
        <source>OBJECTNUMBER is %1, but the ephemeris is that of asteroid %2; choose its own</source>
        <translation>OBJECTNUMBER ist %1, aber die Ephemeride gehört zum Asteroiden %2; wählen Sie seine eigene</translation>
    </message>
    <message>
        <source>this block&apos;s %1 is &apos;%2&apos;; write one of %3</source>
        <translation>%1 dieses Blocks ist &apos;%2&apos;; schreiben Sie eines von %3</translation>
    </message>
    <message>
        <source>EXPJD is %1, but EXPOSURE is not known; give it in seconds</source>
        <translation>EXPJD ist %1, aber EXPOSURE ist unbekannt; geben Sie den Wert in Sekunden an</translation>
    </message>
    <message>
        <source>this DATA line belongs to no block; put STARTMETADATA and its keys above it</source>
        <translation>diese DATA-Zeile gehört zu keinem Block; setzen Sie STARTMETADATA und seine Schlüssel davor</translation>
    </message>
    <message>
        <source>this line of data lacks its key; start it with DATA=</source>
        <translation>dieser Datenzeile fehlt ihr Schlüssel; beginnen Sie sie mit DATA=</translation>
    </message>
    <message>
        <source>ALCDEF has no such keys as %1, so they are left out</source>
        <translation>ALCDEF kennt keine Schlüssel wie %1, daher bleiben sie unberücksichtigt</translation>
    </message>
    <message>
        <source>that period and its rivals, with their residuals in magnitudes, are %1</source>
        <translation>diese Periode und ihre Rivalen, mit ihren Residuen in Magnituden, sind %1</translation>
    </message>
    <message>
        <source>the diameter of %1 km is a rough estimate from the frames</source>
        <translation>der Durchmesser von %1 km ist eine grobe Schätzung aus den Bildern</translation>
    </message>
    <message>
        <source>the lightcurves name over %1 bands; check their filters, or leave out --absolute</source>
        <translation>die Lichtkurven nennen über %1 Bänder; prüfen Sie ihre Filter, oder lassen Sie --absolute weg</translation>
    </message>
    <message>
        <source>each band has its own zero point and optical law, in the order %1</source>
        <translation>jedes Band hat seinen eigenen Nullpunkt und sein eigenes optisches Streugesetz, in der Reihenfolge %1</translation>
    </message>
    <message>
        <source>nothing gives the row of the centre of mass, so a delay is fitted for each frame; the rows that the ephemeris predicts would fix the shape better</source>
        <translation>nichts gibt die Zeile des Schwerpunkts an, daher wird für jedes Bild eine Laufzeit gefittet; die von der Ephemeride vorhergesagten Zeilen würden die Form besser festlegen</translation>
    </message>
    <message>
        <source>there is no optical image for this point-spread function; add one, with its scale (--pixel-arcsec)</source>
        <translation>zu dieser Punktspreizfunktion gibt es kein optisches Bild; fügen Sie eines mit seinem Maßstab hinzu (--pixel-arcsec)</translation>
    </message>
    <message>
        <source>no file calls its lightcurves calibrated, so --absolute has no effect</source>
        <translation>keine Datei nennt ihre Lichtkurven kalibriert, daher hat --absolute keine Wirkung</translation>
    </message>
    <message>
        <source>A period that is given is held. At 0 it is estimated from the lightcurves, or from the echoes&apos; bandwidth.</source>
        <translation>Eine angegebene Periode bleibt fest. Bei 0 wird sie aus den Lichtkurven oder der Bandbreite der Echos geschätzt.</translation>
    </message>
    <message>
        <source>Calibrated curves of one band then share a zero point, and the albedo and the phase function are fitted. Otherwise each curve has its own.</source>
        <translation>Kalibrierte Kurven eines Bandes teilen sich dann einen Nullpunkt, und Albedo und Phasenfunktion werden gefittet. Sonst hat jede Kurve ihren eigenen.</translation>
    </message>
    <message>
        <source>2380 at Arecibo, and 8560 at Goldstone. At 0 it comes from the headers, or is 2380.</source>
        <translation>2380 in Arecibo und 8560 in Goldstone. Bei 0 stammt sie aus den Headern oder ist 2380.</translation>
    </message>
    <message>
        <source>Above 0, images without radar keys are optical ones of this scale. North is up, unless their headers give celestial coordinates.</source>
        <translation>Über 0 sind Bilder ohne Radarschlüssel optische Bilder dieses Maßstabs. Norden ist oben, sofern ihre Header keine Himmelskoordinaten angeben.</translation>
    </message>
    <message>
        <source>A star on the optical images&apos; pixels, without its background. A list&apos;s column &apos;psf&apos; gives each image its own.</source>
        <translation>Ein Stern auf den Pixeln der optischen Bilder, ohne Hintergrund. Die Spalte &apos;psf&apos; einer Liste gibt jedem Bild seine eigene.</translation>
    </message>
    <message>
        <source>As in an obs file. At 0 it comes from the header, or is 1.</source>
        <translation>Wie in einer obs-Datei. Bei 0 stammt der Wert aus dem Header oder ist 1.</translation>
    </message>
    <message>
        <source>The number of samples from one row to the next. At 0 it comes from the header, or is 1.</source>
        <translation>Die Anzahl der Abtastwerte von einer Zeile zur nächsten. Bei 0 stammt sie aus dem Header oder ist 1.</translation>
    </message>
    <message>
        <source>How the delay was decoded. Where the header does not say, it is long_mod.</source>
        <translation>Wie die Laufzeit dekodiert wurde. Sagt der Header nichts, gilt long_mod.</translation>
    </message>
    <message>
        <source>The centre of a short code&apos;s Doppler filter, from 1. At 0 it comes from the header, or is the COM column.</source>
        <translation>Die Mitte des Doppler-Filters eines kurzen Codes, ab 1. Bei 0 stammt sie aus dem Header oder ist die COM-Spalte.</translation>
    </message>
    <message>
        <source>The width of that filter in columns. At 0 it comes from the header, or has no effect.</source>
        <translation>Die Breite dieses Filters in Spalten. Bei 0 stammt sie aus dem Header, oder er hat keine Wirkung.</translation>
    </message>
    <message>
        <source>From the header</source>
        <translation>Aus dem Header</translation>
    </message>
    <message>
        <source>delcor_read asks for delays from a file, which is not supported; remove it, and they are measured in the frames</source>
        <translation>delcor_read verlangt Laufzeiten aus einer Datei, was nicht unterstützt wird; entfernen Sie es, dann werden sie in den Bildern gemessen</translation>
    </message>
    <message>
        <source>the model is flat or not finite, and so has no convex hull; check its sizes</source>
        <translation>das Modell ist flach oder nicht endlich und hat daher keine konvexe Hülle; prüfen Sie seine Maße</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number; export the mesh again</source>
        <translation>eine Koordinate ist keine endliche Zahl; exportieren Sie das Netz erneut</translation>
    </message>
    <message>
        <source>this is no line of a PLY header; export the mesh again</source>
        <translation>dies ist keine Zeile eines PLY-Headers; exportieren Sie das Netz erneut</translation>
    </message>
    <message>
        <source>a face names vertex %1, which the file lacks; export the mesh again</source>
        <translation>eine Fläche nennt den Eckpunkt %1, der in der Datei fehlt; exportieren Sie das Netz erneut</translation>
    </message>
    <message>
        <source>the poles %1 fit about equally well; data from another direction would choose among them</source>
        <translation>die Pole %1 passen etwa gleich gut; Daten aus einer anderen Richtung würden zwischen ihnen entscheiden</translation>
    </message>
    <message>
        <source>all views lie within %1° of the equator, so the polar axis is loose, and north is hardly told from south</source>
        <translation>alle Ansichten liegen höchstens %1° vom Äquator entfernt, daher ist die Polachse unsicher, und Nord ist kaum von Süd zu unterscheiden</translation>
    </message>
    <message>
        <source>the echoes span only %1° of the sky, so the pole may lie anywhere on a ring about the line of sight, and the mirror twin fits as well</source>
        <translation>die Echos überspannen nur %1° des Himmels, daher kann der Pol überall auf einem Ring um die Sichtlinie liegen, und das Spiegelbild passt ebenso gut</translation>
    </message>
    <message>
        <source>%1 lightcurves or spectra do not settle a pole; that takes images, or ten or more curves from three apparitions</source>
        <translation>%1 Lichtkurven oder Spektren legen keinen Pol fest; dazu braucht es Bilder oder mindestens zehn Kurven aus drei Oppositionen</translation>
    </message>
    <message>
        <source>the model is %1 times as large as the one that was given; check the period and the frames&apos; scales</source>
        <translation>das Modell ist %1-mal so groß wie das vorgegebene; prüfen Sie die Periode und die Maßstäbe der Bilder</translation>
    </message>
    <message>
        <source>this reconstruction was cut off before, and goes on from its checkpoint</source>
        <translation>diese Rekonstruktion wurde früher abgebrochen und läuft ab ihrem Sicherungspunkt weiter</translation>
    </message>
    <message>
        <source>the echoes do not follow the radar law that the mod file holds constant, so its C has been fitted</source>
        <translation>die Echos folgen nicht dem Radargesetz, das die mod-Datei festhält, daher wurde sein C angepasst</translation>
    </message>
    <message>
        <source>no reconstruction fits as well as the model that was given, so that is returned</source>
        <translation>keine Rekonstruktion passt so gut wie das vorgegebene Modell, daher wird dieses zurückgegeben</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;; give this frame&apos;s time in UTC in a list of files</source>
        <translation>%1 im Header ist &apos;%2&apos;; geben Sie die Zeit dieses Bildes in UTC in einer Dateiliste an</translation>
    </message>
    <message>
        <source>the header&apos;s PC or CD matrix mixes delay and Doppler; resample the frame</source>
        <translation>die PC- oder CD-Matrix im Header mischt Laufzeit und Doppler; tasten Sie das Bild neu ab</translation>
    </message>
    <message>
        <source>the header&apos;s CD matrix makes the pixels oblong or skew; resample the image</source>
        <translation>die CD-Matrix im Header macht die Pixel länglich oder schief; tasten Sie das Bild neu ab</translation>
    </message>
    <message>
        <source>OC echo</source>
        <translation>OC-Echo</translation>
    </message>
    <message>
        <source>SC echo</source>
        <translation>SC-Echo</translation>
    </message>
    <message>
        <source>Doppler spectrum</source>
        <translation>Dopplerspektrum</translation>
    </message>
    <message>
        <source>the first column is in &apos;%1&apos;; give the offset from the ephemeris in Hz</source>
        <translation>die erste Spalte ist in &apos;%1&apos;; geben Sie den Abstand zur Ephemeride in Hz an</translation>
    </message>
    <message>
        <source>the frequencies are not evenly spaced at %1; a spectrum needs every bin</source>
        <translation>die Frequenzen haben bei %1 keine gleichen Abstände; ein Spektrum braucht jeden Kanal</translation>
    </message>
    <message>
        <source>the first column runs from %1 to %2 and misses 0; give the offset from the ephemeris in Hz</source>
        <translation>die erste Spalte reicht von %1 bis %2 und enthält die 0 nicht; geben Sie den Abstand zur Ephemeride in Hz an</translation>
    </message>
    <message>
        <source>no spectrum follows a line &apos;# Data&apos;; the file is cut short</source>
        <translation>auf keine Zeile &apos;# Data&apos; folgt ein Spektrum; die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the equinox changes from %1 to %2; convert all rows to one</source>
        <translation>das Äquinoktium wechselt von %1 zu %2; rechnen Sie alle Zeilen auf eines um</translation>
    </message>
    <message>
        <source>the file states no epoch, so %1 is assumed; input.catalog_epoch_yr (--catalog-epoch) gives another, such as 2015.5 for Gaia DR2</source>
        <translation>die Datei nennt keine Epoche, daher wird %1 angenommen; input.catalog_epoch_yr (--catalog-epoch) gibt eine andere an, etwa 2015.5 für Gaia DR2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; does not say which COOSYS it is in; give it a ref</source>
        <translation>die Spalte &apos;%1&apos; sagt nicht, zu welchem COOSYS sie gehört; geben Sie ihr ein ref</translation>
    </message>
    <message>
        <source>QUERY_STATUS is %1, so the archive has left stars out; ask it for more rows or a smaller field</source>
        <translation>QUERY_STATUS ist %1, das Archiv hat also Sterne weggelassen; fordern Sie mehr Zeilen oder ein kleineres Feld an</translation>
    </message>
    <message>
        <source>Equinox</source>
        <translation>Äquinoktium</translation>
    </message>
    <message>
        <source>The date of the catalogue&apos;s positions, if its file states none. 0 takes the catalogue&apos;s usual one.</source>
        <translation>Das Datum der Positionen des Katalogs, falls seine Datei keines nennt. Bei 0 gilt das für den Katalog übliche.</translation>
    </message>
    <message>
        <source>the samples are too close for a polynomial of this degree; lower attitude.interpolation_degree</source>
        <translation>die Stützpunkte liegen für ein Polynom dieses Grades zu dicht; senken Sie attitude.interpolation_degree</translation>
    </message>
    <message>
        <source>the epoch &apos;%1&apos; cannot be read; give a year such as J2016.0</source>
        <translation>die Epoche &apos;%1&apos; ist nicht lesbar; geben Sie ein Jahr wie J2016.0 an</translation>
    </message>
    <message>
        <source>positions in the system &apos;%1&apos; are not read; export them in ICRS</source>
        <translation>Positionen im System &apos;%1&apos; werden nicht gelesen; exportieren Sie sie in ICRS</translation>
    </message>
    <message>
        <source>ffmpeg could not write the movie (%1); choose another place</source>
        <translation>ffmpeg konnte den Film nicht schreiben (%1); wählen Sie einen anderen Ort</translation>
    </message>
    <message>
        <source>movies need the program ffmpeg; install it</source>
        <translation>Filme brauchen das Programm ffmpeg; installieren Sie es</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Each trial draws the parameter from a normal distribution about its present value.</source>
        <translation>Jeder Versuch zieht den Parameter aus einer Normalverteilung um seinen jetzigen Wert.</translation>
    </message>
    <message>
        <source>Moves along</source>
        <translation>Läuft mit</translation>
    </message>
    <message>
        <source>It takes its steps together with the parameter above. Otherwise every combination of the two is computed.</source>
        <translation>Er macht seine Schritte zusammen mit dem Parameter darüber. Sonst wird jede Kombination der beiden berechnet.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Maximieren</translation>
    </message>
    <message>
        <source>What to do with the number that is chosen above the plot.</source>
        <translation>Was mit der Zahl geschehen soll, die über dem Diagramm gewählt ist.</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>Toleranzen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>How many times the parameters are drawn.</source>
        <translation>Wie oft die Parameter gezogen werden.</translation>
    </message>
    <message>
        <source>%1 is still being saved; wait for that, or stop it</source>
        <translation>%1 wird noch gespeichert; warten Sie darauf, oder stoppen Sie es</translation>
    </message>
    <message>
        <source>the visibilities are in &apos;%1&apos;, which is no flux density; read that unit wherever Jy is shown</source>
        <translation>die Visibilitäten sind in &apos;%1&apos;, was keine Flussdichte ist; lesen Sie diese Einheit, wo immer Jy steht</translation>
    </message>
    <message>
        <source>the phase centre is in the frame %1, which an image cannot have; shift the data to a fixed position, as CASA&apos;s phaseshift does</source>
        <translation>das Phasenzentrum steht im Bezugssystem %1, das ein Bild nicht haben kann; verschieben Sie die Daten auf eine feste Position, wie es phaseshift in CASA tut</translation>
    </message>
    <message>
        <source>Stokes I needs two hands, and no sample has both; choose --stokes %1 or --hands pooled</source>
        <translation>Stokes I braucht zwei Polarisationen, und kein Messwert hat beide; wählen Sie --stokes %1 oder --hands pooled</translation>
    </message>
    <message>
        <source>the spectral windows have different frames, so the image names none; choose channels of one</source>
        <translation>die Spektralfenster haben verschiedene Bezugssysteme, daher nennt das Bild keines; wählen Sie Kanäle eines einzigen</translation>
    </message>
    <message>
        <source>%1 rows were taken off the source, as the table STATE says, and are left out</source>
        <translation>%1 Zeilen wurden laut der Tabelle STATE abseits der Quelle aufgenommen und bleiben weg</translation>
    </message>
    <message>
        <source>the column ANTENNA3 makes the data triple products, which give no image; export the visibilities</source>
        <translation>die Spalte ANTENNA3 macht die Daten zu Tripelprodukten, die kein Bild ergeben; exportieren Sie die Visibilitäten</translation>
    </message>
    <message>
        <source>the table FREQ_OFFSET gives baselines frequencies of their own; regrid the data, as CASA&apos;s mstransform does</source>
        <translation>die Tabelle FREQ_OFFSET gibt Basislinien eigene Frequenzen; rastern Sie die Daten neu, etwa mit mstransform von CASA</translation>
    </message>
    <message>
        <source>the table FLAG_CMD lists commands that have not been applied; as in CASA, only the flags themselves count, and flagcmd sets them</source>
        <translation>die Tabelle FLAG_CMD enthält nicht angewandte Befehle; wie in CASA zählen nur die Flags selbst, und flagcmd setzt sie</translation>
    </message>
    <message>
        <source>UVW is in the frame %1, which is not the field&apos;s; work it out afresh, as CASA&apos;s fixvis does</source>
        <translation>UVW steht im Bezugssystem %1, das nicht das des Feldes ist; berechnen Sie es neu, wie es fixvis in CASA tut</translation>
    </message>
    <message>
        <source>the baselines have the projection %1; convert them to SIN, as UVFIX does</source>
        <translation>die Basislinien haben die Projektion %1; wandeln Sie sie in SIN um, wie es UVFIX tut</translation>
    </message>
    <message>
        <source>OSKAR&apos;s own files are not read; have it write a Measurement Set</source>
        <translation>OSKARs eigene Dateien werden nicht gelesen; lassen Sie es ein Measurement Set schreiben</translation>
    </message>
    <message>
        <source>most samples have only one good hand, so the hands are pooled, as for an unpolarised sky</source>
        <translation>die meisten Messwerte haben nur eine gute Polarisation, daher werden beide gepoolt, wie für einen unpolarisierten Himmel</translation>
    </message>
    <message>
        <source>most samples have only the hand %1, so that is imaged in place of Stokes I</source>
        <translation>die meisten Messwerte haben nur die Polarisation %1, daher wird diese statt Stokes I abgebildet</translation>
    </message>
    <message>
        <source>%1 samples have only one good hand, and are left out; pooled Stokes weights would use them</source>
        <translation>%1 Messwerte haben nur eine gute Polarisation und bleiben weg; gepoolte Stokes-Gewichte würden sie verwenden</translation>
    </message>
    <message>
        <source>the file has %1 in %2 and the frame %3, and the first has %4 in %5 and %6; export them alike</source>
        <translation>die Datei hat %1 in %2 und das System %3, die erste aber %4 in %5 und %6; exportieren Sie beide gleich</translation>
    </message>
    <message>
        <source>the file is named twice, which would make the noise look too low; name it once</source>
        <translation>die Datei ist zweimal genannt, wodurch das Rauschen zu klein erschiene; nennen Sie sie einmal</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; is not one that UVFITS defines, and is not read</source>
        <translation>die Tabelle &apos;%1&apos; definiert UVFITS nicht, und sie wird nicht gelesen</translation>
    </message>
    <message>
        <source>the table AIPS FG lacks ANTS, TIME RANGE or PFLAGS; apply it with SPLIT, or switch input.flag_table off</source>
        <translation>der Tabelle AIPS FG fehlt ANTS, TIME RANGE oder PFLAGS; wenden Sie sie mit SPLIT an oder schalten Sie input.flag_table aus</translation>
    </message>
    <message>
        <source>the visibilities are too large to be summed; check their unit, or the sky&apos;s fluxes</source>
        <translation>die Visibilitäten sind zu groß, um summiert zu werden; prüfen Sie ihre Einheit oder die Flüsse des Himmels</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>Spektralindex</translation>
    </message>
    <message>
        <source>the residual&apos;s peak of %1 Jy/beam lies outside the boxes and the mask, and was not cleaned; move or widen them</source>
        <translation>das Maximum des Residuums von %1 Jy/beam liegt außerhalb der Boxen und der Maske und wurde nicht bereinigt; verschieben oder vergrößern Sie sie</translation>
    </message>
    <message>
        <source>CLEAN has gone below the data&apos;s noise of %1 Jy/beam, and the model now holds some of it; raise the threshold, or draw boxes</source>
        <translation>CLEAN ist unter das Rauschen der Daten von %1 Jy/beam gegangen, und das Modell enthält nun einen Teil davon; erhöhen Sie die Schwelle oder zeichnen Sie Boxen</translation>
    </message>
    <message>
        <source>A Stokes parameter or one correlation. Automatic takes I, or else the hand that has data.</source>
        <translation>Ein Stokes-Parameter oder eine Korrelation. Automatisch nimmt I oder sonst die Polarisation, die Daten hat.</translation>
    </message>
    <message>
        <source>Ignore calibration tables</source>
        <translation>Kalibrationstabellen ignorieren</translation>
    </message>
    <message>
        <source>Image a UVFITS file as it is stored, although it has AIPS calibration tables that have not been applied.</source>
        <translation>Eine UVFITS-Datei so abbilden, wie sie gespeichert ist, obwohl sie nicht angewendete AIPS-Kalibrationstabellen hat.</translation>
    </message>
    <message>
        <source>With a threshold of 0, stop at this multiple of the noise.</source>
        <translation>Bei einer Schwelle von 0 bei diesem Vielfachen des Rauschens anhalten.</translation>
    </message>
    <message>
        <source>Automatic mask</source>
        <translation>Automatische Maske</translation>
    </message>
    <message>
        <source>Whatever stands this far above the noise, at any scale, is masked as a source.</source>
        <translation>Was auf irgendeiner Skala so weit über dem Rauschen liegt, wird als Quelle maskiert.</translation>
    </message>
    <message>
        <source>Depth within the mask</source>
        <translation>Tiefe in der Maske</translation>
    </message>
    <message>
        <source>With a threshold of 0, the masked sources are cleaned down to this multiple of the noise.</source>
        <translation>Bei einer Schwelle von 0 werden die maskierten Quellen bis zu diesem Vielfachen des Rauschens entfaltet.</translation>
    </message>
    <message>
        <source>In J2000. Without a date it only labels the files that are written.</source>
        <translation>In J2000. Ohne Datum beschriftet sie nur die geschriebenen Dateien.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The day of the source&apos;s transit in UTC, like 2024-04-10. Baselines then follow precession, nutation and aberration. Without one the sky is fixed.</source>
        <translation>Der Tag des Meridiandurchgangs der Quelle in UTC, etwa 2024-04-10. Die Basislinien folgen dann Präzession, Nutation und Aberration. Ohne Datum steht der Himmel fest.</translation>
    </message>
    <message>
        <source>A baseline is left out while the source is below the horizon of either antenna.</source>
        <translation>Eine Basislinie bleibt weg, solange die Quelle unter dem Horizont einer der beiden Antennen steht.</translation>
    </message>
    <message>
        <source>Lowest elevation</source>
        <translation>Geringste Elevation</translation>
    </message>
    <message>
        <source>An antenna observes only while the source stands higher than this.</source>
        <translation>Eine Antenne beobachtet nur, solange die Quelle höher steht.</translation>
    </message>
    <message>
        <source>the map lies at the declination %1°, which this array hardly sees; it is observed at %2°</source>
        <translation>die Karte liegt bei der Deklination %1°, die dieses Array kaum sieht; sie wird bei %2° beobachtet</translation>
    </message>
    <message>
        <source>the calibration in %1 has not been applied to the data; apply it with SPLIT in AIPS, or switch input.ignore_calibration on</source>
        <translation>die Kalibration in %1 wurde nicht auf die Daten angewendet; wenden Sie sie mit SPLIT in AIPS an oder schalten Sie input.ignore_calibration ein</translation>
    </message>
    <message>
        <source>the map&apos;s centre is not on the sky; cut out a part that is</source>
        <translation>die Mitte der Karte liegt nicht am Himmel; schneiden Sie einen Teil aus, der dort liegt</translation>
    </message>
    <message>
        <source>the map&apos;s axes are turned or unlike, and name no projection; write CTYPE1 and CTYPE2 like RA---SIN and DEC--SIN</source>
        <translation>die Achsen der Karte sind gedreht oder ungleich und nennen keine Projektion; schreiben Sie CTYPE1 und CTYPE2 wie RA---SIN und DEC--SIN</translation>
    </message>
    <message>
        <source>the map&apos;s STOKES is %1, and a simulation takes total intensity; choose a map of Stokes I</source>
        <translation>STOKES der Karte ist %1, und eine Simulation nimmt die Gesamtintensität; wählen Sie eine Karte von Stokes I</translation>
    </message>
    <message>
        <source>the map is in %1, but does not say how large its pixels are; add sky coordinates</source>
        <translation>die Karte ist in %1, sagt aber nicht, wie groß ihre Pixel sind; ergänzen Sie Himmelskoordinaten</translation>
    </message>
    <message>
        <source>the map&apos;s unit &apos;%1&apos; is no flux density, so its pixels add up to sky.flux_jy</source>
        <translation>die Einheit &apos;%1&apos; der Karte ist keine Flussdichte, daher ergeben ihre Pixel zusammen sky.flux_jy</translation>
    </message>
    <message>
        <source>the file gives the equinox %1, which cannot be meant; its positions are taken for J2000</source>
        <translation>die Datei nennt das Äquinoktium %1, das nicht gemeint sein kann; ihre Positionen gelten als J2000</translation>
    </message>
    <message>
        <source>the baselines are rotated by %1° (CROTA); turn them back with UVSRT</source>
        <translation>die Basislinien sind um %1° gedreht (CROTA); drehen Sie sie mit UVSRT zurück</translation>
    </message>
    <message>
        <source>%1 has the unit &apos;%2&apos;, which is not understood; export the file again</source>
        <translation>%1 hat die Einheit &apos;%2&apos;, die nicht verstanden wird; exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the random parameter &apos;%1&apos; is not one that UVFITS defines, and is not read</source>
        <translation>den Zufallsparameter &apos;%1&apos; definiert UVFITS nicht, und er wird nicht gelesen</translation>
    </message>
    <message>
        <source>the map is per beam, but names no beam; add BMAJ and BMIN in degrees</source>
        <translation>die Karte gilt je Beam, nennt aber keinen Beam; ergänzen Sie BMAJ und BMIN in Grad</translation>
    </message>
    <message>
        <source>the map is in kelvins, but names no frequency; add RESTFRQ in Hz</source>
        <translation>die Karte ist in Kelvin, nennt aber keine Frequenz; ergänzen Sie RESTFRQ in Hz</translation>
    </message>
    <message>
        <source>the map&apos;s unit &apos;%1&apos; is not understood; convert it to Jy/pixel or Jy/beam</source>
        <translation>die Einheit &apos;%1&apos; der Karte wird nicht verstanden; rechnen Sie sie in Jy/pixel oder Jy/beam um</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no day between 1900 and 2100; write it like 2024-04-10, without a time</source>
        <translation>&apos;%1&apos; ist kein Tag zwischen 1900 und 2100; schreiben Sie ihn wie 2024-04-10, ohne Uhrzeit</translation>
    </message>
    <message>
        <source>no two antennas ever have the source above their horizons together; change the declination or the hours</source>
        <translation>nie haben zwei Antennen die Quelle zugleich über ihrem Horizont; ändern Sie die Deklination oder die Stunden</translation>
    </message>
    <message>
        <source>the headings &apos;%1&apos; and &apos;%2&apos; are not SHAPE&apos;s Julian date, magnitude and error, in that order; make the files from this table with asteroid start</source>
        <translation>die Überschriften &apos;%1&apos; und &apos;%2&apos; sind nicht SHAPEs Julianisches Datum, Helligkeit und Fehler in dieser Reihenfolge; erzeugen Sie die Dateien aus dieser Tabelle mit asteroid start</translation>
    </message>
    <message>
        <source>the chosen columns do not go together</source>
        <translation>die gewählten Spalten passen nicht zusammen</translation>
    </message>
    <message>
        <source>this line sums up the table; remove it</source>
        <translation>diese Zeile fasst die Tabelle zusammen; entfernen Sie sie</translation>
    </message>
    <message>
        <source>this file of SRW is not one whole spectrum; save one component at one point, with at least 4 energies</source>
        <translation>diese Datei von SRW ist kein einzelnes, vollständiges Spektrum; speichern Sie eine Komponente an einem Punkt, mit mindestens 4 Energien</translation>
    </message>
    <message>
        <source>Energy step</source>
        <translation>Energieschritt</translation>
    </message>
    <message>
        <source>Between the rows of a prerefl file, from the lowest energy on. 0 takes a thousand rows or fewer, which reach a little beyond the band.</source>
        <translation>Zwischen den Zeilen einer prerefl-Datei, von der niedrigsten Energie an. 0 nimmt höchstens tausend Zeilen, die etwas über das Band hinausreichen.</translation>
    </message>
    <message>
        <source>%1 would change the beam; scripts are read and not run, so write out the variables, or run the script with skybeam.shadow</source>
        <translation>%1 würde den Strahl verändern; Skripte werden gelesen, nicht ausgeführt, schreiben Sie daher die Variablen aus, oder führen Sie das Skript mit skybeam.shadow aus</translation>
    </message>
    <message>
        <source>the table would have over a million rows; take a longer step</source>
        <translation>die Tabelle hätte über eine Million Zeilen; nehmen Sie einen größeren Schritt</translation>
    </message>
    <message>
        <source>workspace_units is &apos;%1&apos;; it must be 0 for m, 1 for cm or 2 for mm</source>
        <translation>workspace_units ist „%1“; es muss 0 für m, 1 für cm oder 2 für mm sein</translation>
    </message>
    <message>
        <source>several preprocessors write a file of the node &apos;%1&apos; in different ways, so the file itself is needed; or link one of them to the node</source>
        <translation>mehrere Präprozessoren schreiben eine Datei des Knotens „%1“ auf verschiedene Weise, daher wird die Datei selbst gebraucht; oder verbinden Sie einen von ihnen mit dem Knoten</translation>
    </message>
    <message>
        <source>the undulator&apos;s half aperture of %1 µrad leaves out %2 % of the light within the %3 µrad that the beamline may pass; set source.aperture_urad to 0 to take all of it</source>
        <translation>die halbe Apertur des Undulators von %1 µrad lässt %2 % des Lichts innerhalb der %3 µrad aus, die die Beamline durchlassen kann; setzen Sie source.aperture_urad auf 0, um alles zu erfassen</translation>
    </message>
    <message>
        <source>%1: the height map does not cover the surface, and %2 % of the rays land beside it and are lost; check its unit and its place, or give the surface a smaller outline</source>
        <translation>%1: die Höhenkarte deckt die Fläche nicht ab, und %2 % der Strahlen treffen daneben und gehen verloren; prüfen Sie ihre Einheit und Lage, oder geben Sie der Fläche einen kleineren Umriss</translation>
    </message>
    <message>
        <source>%1: the ruling&apos;s table does not cover the surface, and %2 % of the rays land beside it and are lost; extend it, or give the surface a smaller outline</source>
        <translation>%1: die Tabelle der Teilung deckt die Fläche nicht ab, und %2 % der Strahlen treffen daneben und gehen verloren; erweitern Sie sie, oder geben Sie der Fläche einen kleineren Umriss</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; cannot be traced: %2</source>
        <translation>der Zweig „%1“ lässt sich nicht verfolgen: %2</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; is traced, since it is the first that can be</source>
        <translation>der Zweig „%1“ wird verfolgt, da er der erste ist, bei dem das möglich ist</translation>
    </message>
    <message>
        <source>no branch can be traced as it is; choose one to see why: %1</source>
        <translation>kein Zweig lässt sich so verfolgen, wie er ist; wählen Sie einen, um den Grund zu sehen: %1</translation>
    </message>
    <message>
        <source>The largest angle from an electron&apos;s axis at which light is emitted. 0 takes all the light that the first apertures can pass.</source>
        <translation>Der größte Winkel zur Achse eines Elektrons, unter dem Licht abgestrahlt wird. 0 nimmt alles Licht, das die ersten Blenden durchlassen können.</translation>
    </message>
    <message>
        <source>Profile lies</source>
        <translation>Lage des Profils</translation>
    </message>
    <message>
        <source>The file&apos;s positions count from the pole, or the profile is centred on the outline. Automatic centres a profile that would lie wholly to one side of the outline&apos;s centre.</source>
        <translation>Die Positionen der Datei zählen vom Pol, oder das Profil wird auf dem Umriss zentriert. „Automatisch“ zentriert ein Profil, das ganz auf einer Seite der Umrissmitte läge.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>the table covers %1 to %2 eV, and %3 to %4 eV are needed; as in SHADOW3, its ends are continued as straight lines, which are not the material&apos;s constants</source>
        <translation>die Tabelle reicht von %1 bis %2 eV, gebraucht werden aber %3 bis %4 eV; wie in SHADOW3 werden ihre Enden als Geraden fortgesetzt, die nicht die Konstanten des Materials sind</translation>
    </message>
    <message>
        <source>no parameter is chosen for the scan, or its element was removed; choose one</source>
        <translation>für den Scan ist kein Parameter gewählt, oder sein Element wurde entfernt; wählen Sie einen</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; has %2 columns; give it %3</source>
        <translation>das Array „%1“ hat %2 Spalten; geben Sie ihm %3</translation>
    </message>
    <message>
        <source>this is not a whole metadata file of DABAM; fetch it again</source>
        <translation>dies ist keine vollständige Metadatendatei von DABAM; holen Sie sie erneut</translation>
    </message>
    <message>
        <source>%1 is missing, or has a value that is not supported; mend it, or choose the profile&apos;s columns</source>
        <translation>%1 fehlt oder hat einen nicht unterstützten Wert; berichtigen Sie das, oder wählen Sie die Spalten des Profils</translation>
    </message>
    <message>
        <source>this profile of the DABAM database is missing, and Skybeam downloads nothing; put it there, with %1</source>
        <translation>dieses Profil der Datenbank DABAM fehlt, und Skybeam lädt nichts herunter; legen Sie es mit %1 dorthin</translation>
    </message>
    <message>
        <source>a DABAM profile has its units in %1; put that file beside it, or choose the columns with their units</source>
        <translation>ein DABAM-Profil hat seine Einheiten in %1; legen Sie diese Datei daneben, oder wählen Sie die Spalten mit ihren Einheiten</translation>
    </message>
    <message>
        <source>the structure &apos;%1&apos; is not understood; write it like [C,Pt]x30+Si</source>
        <translation>der Aufbau &apos;%1&apos; ist unverständlich; schreiben Sie ihn wie [C,Pt]x30+Si</translation>
    </message>
    <message>
        <source>nothing before the beam&apos;s place is free to move; switch on an element&apos;s Optimise figure, pitch or position, as in element3.free_figure=true</source>
        <translation>vor dem Ort des Strahls ist nichts freigegeben; schalten Sie bei einem Element Form, Neigung oder Ort optimieren ein, etwa mit element3.free_figure=true</translation>
    </message>
    <message>
        <source>%1 follows other parameters, and cannot be varied; vary one of those</source>
        <translation>%1 folgt anderen Parametern und kann nicht variiert werden; variieren Sie einen von diesen</translation>
    </message>
    <message>
        <source>%1 cannot pass its neighbours</source>
        <translation>%1 kann nicht an seinen Nachbarn vorbei</translation>
    </message>
    <message>
        <source>a formula ties the source to an element that is to change; remove that formula</source>
        <translation>eine Formel bindet die Quelle an ein Element, das sich ändern soll; entfernen Sie diese Formel</translation>
    </message>
    <message>
        <source>shadow4 has nothing for this value of %1; change it, or write SHADOW3&apos;s files</source>
        <translation>shadow4 hat nichts für diesen Wert von %1; ändern Sie ihn, oder schreiben Sie die Dateien von SHADOW3</translation>
    </message>
    <message>
        <source>shadow4 has an energy spread only for one photon energy; set source.bandwidth_ev or source.energy_spread to 0</source>
        <translation>shadow4 kennt eine Energiestreuung nur bei einer einzigen Photonenenergie; setzen Sie source.bandwidth_ev oder source.energy_spread auf 0</translation>
    </message>
    <message>
        <source>the axis of the beam does not reach this element; mend the elements before it</source>
        <translation>die Strahlachse erreicht dieses Element nicht; berichtigen Sie die Elemente davor</translation>
    </message>
    <message>
        <source>the element stands in a focus, where it cannot make another; move it</source>
        <translation>das Element steht in einem Fokus, wo es keinen weiteren erzeugen kann; verschieben Sie es</translation>
    </message>
    <message>
        <source>that focus would take %1 lenses; change their radius or their material</source>
        <translation>dieser Fokus bräuchte %1 Linsen; ändern Sie ihren Radius oder ihr Material</translation>
    </message>
    <message>
        <source>the focus at %1 m must lie beyond the element; choose a later place</source>
        <translation>der Fokus bei %1 m muss hinter dem Element liegen; wählen Sie einen späteren Ort</translation>
    </message>
    <message>
        <source>element %1 cannot be focused; choose a lens, a KB pair, or a sphere, toroid, ellipsoid or bender</source>
        <translation>Element %1 lässt sich nicht fokussieren; wählen Sie eine Linse, ein KB-Paar oder eine Kugel, ein Toroid, ein Ellipsoid oder einen Biegespiegel</translation>
    </message>
    <message>
        <source>no odd harmonic of the undulator reaches %1 eV with K up to %2; allow a larger K, or change the period</source>
        <translation>keine ungerade Harmonische des Undulators erreicht %1 eV mit K bis %2; erlauben Sie ein größeres K, oder ändern Sie die Periode</translation>
    </message>
    <message>
        <source>this source has no one photon energy that an element could follow; type the element&apos;s own</source>
        <translation>diese Quelle hat keine einzelne Photonenenergie, der ein Element folgen könnte; geben Sie die des Elements ein</translation>
    </message>
    <message>
        <source>these lenses do not focus; check their shape and their material</source>
        <translation>diese Linsen fokussieren nicht; prüfen Sie ihre Form und ihr Material</translation>
    </message>
    <message>
        <source>the formulas never come to rest, since one sets what it follows or what is tuned; remove it</source>
        <translation>die Formeln kommen nie zur Ruhe, da eine setzt, wovon sie abhängt oder was abgestimmt wird; entfernen Sie sie</translation>
    </message>
    <message>
        <source>it ends too soon; complete it</source>
        <translation>sie endet zu früh; vervollständigen Sie sie</translation>
    </message>
    <message>
        <source>it is not understood from &apos;%1&apos; on; use numbers, parameters, + - * / ^ and brackets</source>
        <translation>sie ist ab &apos;%1&apos; unverständlich; verwenden Sie Zahlen, Parameter, + - * / ^ und Klammern</translation>
    </message>
    <message>
        <source>it is nested too deeply; simplify it</source>
        <translation>sie ist zu tief verschachtelt; vereinfachen Sie sie</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;; use sqrt, abs, exp, log, sin, cos, tan, asin, acos, atan, round, min or max</source>
        <translation>es gibt keine Funktion &apos;%1&apos;; verwenden Sie sqrt, abs, exp, log, sin, cos, tan, asin, acos, atan, round, min oder max</translation>
    </message>
    <message>
        <source>%1.formulas holds &apos;%2&apos;; write KEY = EXPRESSION, once for each key</source>
        <translation>%1.formulas enthält &apos;%2&apos;; schreiben Sie SCHLÜSSEL = AUSDRUCK, einmal je Schlüssel</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt keine Zahl &apos;%1&apos;; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos;; name one like source.energy_ev or element2.position_m</source>
        <translation>es gibt keine Zahl &apos;%1&apos;; nennen Sie eine wie source.energy_ev oder element2.position_m</translation>
    </message>
    <message>
        <source>it depends on itself; break the circle</source>
        <translation>sie hängt von sich selbst ab; lösen Sie den Kreis auf</translation>
    </message>
    <message>
        <source>it gives no finite number; check its roots and divisions</source>
        <translation>sie ergibt keine endliche Zahl; prüfen Sie ihre Wurzeln und Divisionen</translation>
    </message>
    <message>
        <source>that parameter is not in use; change the choice that it belongs to</source>
        <translation>dieser Parameter wird nicht verwendet; ändern Sie die Auswahl, zu der er gehört</translation>
    </message>
    <message>
        <source>the formula for %1: %2</source>
        <translation>die Formel für %1: %2</translation>
    </message>
    <message>
        <source>this is a second camera; keep only the one that you want, as cam0</source>
        <translation>dies ist eine zweite Kamera; behalten Sie nur die gewünschte, als cam0</translation>
    </message>
    <message>
        <source>the YAML is damaged or cut short (%1); copy the file again</source>
        <translation>das YAML ist beschädigt oder abgeschnitten (%1); kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; give the same thing; remove one</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; geben dasselbe an; entfernen Sie eines</translation>
    </message>
    <message>
        <source>the distortion model &apos;%1&apos; is not read; calibrate with plumb_bob, rational_polynomial or equidistant</source>
        <translation>das Verzeichnungsmodell &apos;%1&apos; wird nicht gelesen; kalibrieren Sie mit plumb_bob, rational_polynomial oder equidistant</translation>
    </message>
    <message>
        <source>the file gives no distortion; add distortion_coefficients, with five zeros if the lens has none</source>
        <translation>die Datei nennt keine Verzeichnung; ergänzen Sie distortion_coefficients, mit fünf Nullen, falls das Objektiv keine hat</translation>
    </message>
    <message>
        <source>the camera model &apos;%1&apos; is not read; calibrate a pinhole</source>
        <translation>das Kameramodell &apos;%1&apos; wird nicht gelesen; kalibrieren Sie eine Lochkamera</translation>
    </message>
    <message>
        <source>four coefficients may be a pinhole&apos;s or a fisheye&apos;s; say which as camera.lens (--lens)</source>
        <translation>vier Koeffizienten können zu einer Lochkamera oder einem Fischauge gehören; geben Sie das als camera.lens (--lens) an</translation>
    </message>
    <message>
        <source>distortion_coefficients has %1 numbers; OpenCV writes 4, 5, 8, 12 or 14, and 4 for a fisheye</source>
        <translation>distortion_coefficients hat %1 Zahlen; OpenCV schreibt 4, 5, 8, 12 oder 14, und 4 für ein Fischauge</translation>
    </message>
    <message>
        <source>the terms of a thin prism or a tilted sensor are not simulated; calibrate without them</source>
        <translation>die Terme eines dünnen Prismas oder gekippten Sensors werden nicht simuliert; kalibrieren Sie ohne sie</translation>
    </message>
    <message>
        <source>the file gives no size of the picture; add image_width and image_height, in pixels</source>
        <translation>die Datei nennt keine Bildgröße; ergänzen Sie image_width und image_height in Pixeln</translation>
    </message>
    <message>
        <source>binning and a region of interest are not read; calibrate the picture as it is taken</source>
        <translation>Binning und Bildausschnitt werden nicht gelesen; kalibrieren Sie das Bild so, wie es aufgenommen wird</translation>
    </message>
    <message>
        <source>camera_matrix must be the nine numbers fx 0 cx, 0 fy cy, 0 0 1; check that it is the right file</source>
        <translation>camera_matrix muss aus den neun Zahlen fx 0 cx, 0 fy cy, 0 0 1 bestehen; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>a skew of the pixels is not simulated; calibrate without it</source>
        <translation>eine Scherung der Pixel wird nicht simuliert; kalibrieren Sie ohne sie</translation>
    </message>
    <message>
        <source>a calibration is not written as %1; end the name in .yml, .xml or .json</source>
        <translation>eine Kalibrierung wird nicht als %1 geschrieben; lassen Sie den Namen auf .yml, .xml oder .json enden</translation>
    </message>
    <message>
        <source>the built-in catalogue is damaged; install Skybeam again</source>
        <translation>der eingebaute Katalog ist beschädigt; installieren Sie Skybeam erneut</translation>
    </message>
    <message>
        <source>a line of two-line elements has 69 characters in fixed columns; copy it again, with its blanks</source>
        <translation>eine Zeile zweizeiliger Bahnelemente hat 69 Zeichen in festen Spalten; kopieren Sie sie erneut mit ihren Leerzeichen</translation>
    </message>
    <message>
        <source>this line&apos;s checksum should be %1; copy it again, or mend its last digit</source>
        <translation>die Prüfsumme dieser Zeile müsste %1 sein; kopieren Sie sie erneut oder berichtigen Sie die letzte Ziffer</translation>
    </message>
    <message>
        <source>the element</source>
        <translation>das Bahnelement</translation>
    </message>
    <message>
        <source>two-line elements need a line 1 and then a line 2; copy them again</source>
        <translation>zweizeilige Bahnelemente brauchen eine Zeile 1 und dann eine Zeile 2; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>an OEM holds one satellite; leave input.satellite out</source>
        <translation>eine OEM enthält einen einzigen Satelliten; lassen Sie input.satellite weg</translation>
    </message>
    <message>
        <source>this holds no two-line elements, no CCSDS OMM and no OEM as text; check that it is the right file</source>
        <translation>dies enthält weder zweizeilige Bahnelemente noch eine CCSDS-OMM noch eine OEM als Text; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>these elements are of type %1, and not for SGP4; get those of type 0</source>
        <translation>diese Elemente sind vom Typ %1 und nicht für SGP4; besorgen Sie solche vom Typ 0</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short; copy the file again</source>
        <translation>das JSON ist beschädigt oder abgeschnitten; kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>this row does not fit the headings; copy the file again</source>
        <translation>diese Zeile passt nicht zu den Überschriften; kopieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>these elements lack %1; copy them again</source>
        <translation>diesen Bahnelementen fehlt %1; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the epoch of these elements is no date; copy them again</source>
        <translation>die Epoche dieser Elemente ist kein Datum; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>no satellite here is &apos;%1&apos;; give its name or its catalogue number as the file has it</source>
        <translation>kein Satellit hier ist &apos;%1&apos;; geben Sie Namen oder Katalognummer so an wie in der Datei</translation>
    </message>
    <message>
        <source>%1 satellites could be meant, such as %2; choose one by its name or number as input.satellite (--satellite)</source>
        <translation>%1 Satelliten kommen in Frage, etwa %2; wählen Sie einen mit Namen oder Nummer als input.satellite (--satellite)</translation>
    </message>
    <message>
        <source>the file holds no state; copy it again</source>
        <translation>die Datei enthält keinen Zustand; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of an OEM; correct it, or make the line a COMMENT</source>
        <translation>&apos;%1&apos; ist kein Schlüsselwort einer OEM; berichtigen Sie es oder machen Sie die Zeile zu einem COMMENT</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not read; export the orbit with %3</source>
        <translation>%1 &apos;%2&apos; wird nicht gelesen; exportieren Sie die Bahn mit %3</translation>
    </message>
    <message>
        <source>the date &apos;%1&apos; cannot be read; write it like 2026-03-20T12:00:00</source>
        <translation>das Datum &apos;%1&apos; ist nicht lesbar; schreiben Sie es wie 2026-03-20T12:00:00</translation>
    </message>
    <message>
        <source>this state is no orbit about the Earth; give kilometres, and kilometres a second</source>
        <translation>dieser Zustand ist keine Bahn um die Erde; geben Sie Kilometer und Kilometer pro Sekunde an</translation>
    </message>
    <message>
        <source>the response is to come from a file; name one as input.response_file (--response-file)</source>
        <translation>die Empfindlichkeit soll aus einer Datei kommen; nennen Sie eine als input.response_file (--response-file)</translation>
    </message>
    <message>
        <source>the band is empty; make exposure.band_to_nm larger than band_from_nm</source>
        <translation>das Band ist leer; machen Sie exposure.band_to_nm größer als band_from_nm</translation>
    </message>
    <message>
        <source>blurring so many stars so far</source>
        <translation>das so weite Verwischen so vieler Sterne</translation>
    </message>
    <message>
        <source>the orbit is to come from a file; name one as input.orbit_file (--orbit-file)</source>
        <translation>die Bahn soll aus einer Datei kommen; nennen Sie eine als input.orbit_file (--orbit-file)</translation>
    </message>
    <message>
        <source>an observer needs a date; give orbit.date (--date), like 2026-03-20T12:00:00</source>
        <translation>ein Beobachter braucht ein Datum; geben Sie orbit.date (--date) an, etwa 2026-03-20T12:00:00</translation>
    </message>
    <message>
        <source>the attitude file starts at %1, which is time 0; leave orbit.date out, and choose the time with sequence.start_s</source>
        <translation>die Lagedatei beginnt bei %1, und das ist die Zeit 0; lassen Sie orbit.date weg und wählen Sie die Zeit mit sequence.start_s</translation>
    </message>
    <message>
        <source>this attitude follows an orbit; give one as input.orbit_file (--orbit-file), or by orbit.altitude_km</source>
        <translation>diese Lage folgt einer Bahn; geben Sie eine als input.orbit_file (--orbit-file) oder durch orbit.altitude_km an</translation>
    </message>
    <message>
        <source>frame %1 is answered, and the sequence has only %2; give the parameters that made the frames</source>
        <translation>Bild %1 ist beantwortet, doch die Sequenz hat nur %2; geben Sie die Parameter an, mit denen die Bilder entstanden</translation>
    </message>
    <message>
        <source>most answers are wrong; check that these parameters made the frames, and the conventions attitude.scalar, attitude.sense and qualification.answers_roll</source>
        <translation>die meisten Antworten sind falsch; prüfen Sie, ob die Bilder mit diesen Parametern entstanden, sowie die Konventionen attitude.scalar, attitude.sense und qualification.answers_roll</translation>
    </message>
    <message>
        <source>this lens has no term &apos;%1&apos;; choose from aspect, axis, k1 to k4, and for a pinhole k5, k6, p1 and p2</source>
        <translation>dieses Objektiv hat keinen Term &apos;%1&apos;; wählen Sie aus aspect, axis, k1 bis k4 und bei einer Lochkamera k5, k6, p1 und p2</translation>
    </message>
    <message>
        <source>only %1 stars are bright enough to measure and not saturated; add photographs, or change the exposure</source>
        <translation>nur %1 Sterne sind hell genug zum Messen und nicht gesättigt; fügen Sie Fotos hinzu oder ändern Sie die Belichtung</translation>
    </message>
    <message>
        <source>a calibration needs photographs of the sky; name one, or their folder, as input.photograph</source>
        <translation>eine Kalibrierung braucht Fotos des Himmels; nennen Sie eines oder ihren Ordner als input.photograph</translation>
    </message>
    <message>
        <source>this folder holds %1 pictures; keep at most %2 for a calibration</source>
        <translation>dieser Ordner enthält %1 Bilder; behalten Sie für eine Kalibrierung höchstens %2</translation>
    </message>
    <message>
        <source>this photograph is left out: %1</source>
        <translation>dieses Foto wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>this photograph is mirrored, which no lens explains; switch input.mirrored (--mirrored)</source>
        <translation>dieses Foto ist gespiegelt, was kein Objektiv erklärt; schalten Sie input.mirrored (--mirrored) um</translation>
    </message>
    <message>
        <source>%1% of the picture is saturated, and the stars are lost in it; shorten the exposure, or turn away from the light</source>
        <translation>%1% des Bildes sind gesättigt, und die Sterne gehen darin unter; verkürzen Sie die Belichtung oder drehen Sie vom Licht weg</translation>
    </message>
    <message>
        <source>too few stars: %1 were found, and identification needs %2; lengthen the exposure, or lower solver.threshold_sigma</source>
        <translation>zu wenige Sterne: %1 wurden gefunden, und die Erkennung braucht %2; verlängern Sie die Belichtung oder senken Sie solver.threshold_sigma</translation>
    </message>
    <message>
        <source>too few stars: only %1 of the %2 that were found stand well above the noise, and identification needs %3; lengthen the exposure</source>
        <translation>zu wenige Sterne: nur %1 der %2 gefundenen ragen deutlich aus dem Rauschen, und die Erkennung braucht %3; verlängern Sie die Belichtung</translation>
    </message>
    <message>
        <source>no part of the sky matches the %1 stars that were found, at a field of view from %2° to %3°; if the scale is another, give it as --fov</source>
        <translation>keine Himmelsgegend passt zu den %1 gefundenen Sternen bei einem Sichtfeld von %2° bis %3°; ist der Maßstab ein anderer, geben Sie ihn als --fov an</translation>
    </message>
    <message>
        <source>the scale is wrong: the stars match at a field of view of %1°, and not at %2°; correct the camera, or leave its scale out</source>
        <translation>der Maßstab ist falsch: die Sterne passen bei einem Sichtfeld von %1° und nicht bei %2°; berichtigen Sie die Kamera oder lassen Sie ihren Maßstab weg</translation>
    </message>
    <message>
        <source>no part of the sky matches the %1 stars that were found, at a field of view of %2°; check the scale and the distortion, and that the catalogue reaches these stars</source>
        <translation>keine Himmelsgegend passt zu den %1 gefundenen Sternen bei einem Sichtfeld von %2°; prüfen Sie Maßstab und Verzeichnung und ob der Katalog diese Sterne erreicht</translation>
    </message>
    <message>
        <source>this camera has %1 x %2 pixels, and the photograph %3 x %4; take the calibration of that size</source>
        <translation>diese Kamera hat %1 x %2 Pixel und das Foto %3 x %4; nehmen Sie die Kalibrierung dieser Größe</translation>
    </message>
    <message>
        <source>the centroid at %1, %2 lies outside the camera&apos;s %3 x %4 pixels; give its size with --width and --height</source>
        <translation>der Schwerpunkt bei %1, %2 liegt außerhalb der %3 x %4 Pixel der Kamera; geben Sie ihre Größe mit --width und --height an</translation>
    </message>
    <message>
        <source>this picture has %1 x %2 pixels, and the first of its folder %3 x %4; keep one camera&apos;s pictures in a folder</source>
        <translation>dieses Bild hat %1 x %2 Pixel und das erste seines Ordners %3 x %4; halten Sie in einem Ordner nur Bilder einer Kamera</translation>
    </message>
    <message>
        <source>Date and orbit</source>
        <translation>Datum und Bahn</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>At the Earth&apos;s centre</source>
        <translation>Im Erdmittelpunkt</translation>
    </message>
    <message>
        <source>In an orbit</source>
        <translation>Auf einer Bahn</translation>
    </message>
    <message>
        <source>By the orbit file</source>
        <translation>Nach der Bahndatei</translation>
    </message>
    <message>
        <source>Where the camera is. Any place sets the stars&apos; epoch and their aberration from the date.</source>
        <translation>Wo die Kamera ist. Jeder Ort legt Epoche und Aberration der Sterne nach dem Datum fest.</translation>
    </message>
    <message>
        <source>Of time 0, in UTC, like 2026-03-20T12:00:00. Without one, that of the attitude file or the orbit file.</source>
        <translation>Der Zeit 0, in UTC, etwa 2026-03-20T12:00:00. Ohne Angabe das der Lage- oder Bahndatei.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The semi-major axis, less the Earth&apos;s radius of 6378.137 km.</source>
        <translation>Die große Halbachse abzüglich des Erdradius von 6378,137 km.</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>Bahnneigung</translation>
    </message>
    <message>
        <source>Against the equator of J2000.</source>
        <translation>Gegen den Äquator von J2000.</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>Aufsteigender Knoten</translation>
    </message>
    <message>
        <source>Its right ascension at the date.</source>
        <translation>Seine Rektaszension zum Datum.</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>Mittlere Anomalie</translation>
    </message>
    <message>
        <source>At the date.</source>
        <translation>Zum Datum.</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>0 is a circle.</source>
        <translation>0 ist ein Kreis.</translation>
    </message>
    <message>
        <source>Perigee</source>
        <translation>Perigäum</translation>
    </message>
    <message>
        <source>Its angle from the ascending node at the date.</source>
        <translation>Sein Winkel vom aufsteigenden Knoten zum Datum.</translation>
    </message>
    <message>
        <source>Sun, Moon and Earth</source>
        <translation>Sonne, Mond und Erde</translation>
    </message>
    <message>
        <source>Shows them and the planets, with the stray light that they cause.</source>
        <translation>Zeigt sie und die Planeten mit dem Streulicht, das sie verursachen.</translation>
    </message>
    <message>
        <source>Sun&apos;s exclusion angle</source>
        <translation>Sperrwinkel Sonne</translation>
    </message>
    <message>
        <source>The baffle is made for a Sun this far from the boresight. A nearer one counts as blinding.</source>
        <translation>Die Blende ist für eine Sonne in diesem Abstand zur Sichtachse ausgelegt. Eine nähere gilt als blendend.</translation>
    </message>
    <message>
        <source>Baffle&apos;s attenuation</source>
        <translation>Dämpfung der Blende</translation>
    </message>
    <message>
        <source>The share of the light from that angle that is strewn over the sensor. A baffle file takes its place.</source>
        <translation>Der Anteil des Lichts aus diesem Winkel, der über den Sensor gestreut wird. Eine Blendendatei tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>Earth&apos;s exclusion angle</source>
        <translation>Sperrwinkel Erde</translation>
    </message>
    <message>
        <source>A limb that is nearer to the boresight counts as blinding.</source>
        <translation>Ein Erdrand, der näher an der Sichtachse liegt, gilt als blendend.</translation>
    </message>
    <message>
        <source>Moon&apos;s exclusion angle</source>
        <translation>Sperrwinkel Mond</translation>
    </message>
    <message>
        <source>A Moon that is nearer to the boresight counts as blinding.</source>
        <translation>Ein Mond, der näher an der Sichtachse steht, gilt als blendend.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>The camera&apos;s</source>
        <translation>Der Kamera</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The camera&apos;s is trusted to a tenth. An unknown field of view may be 5° to 40° wide. Automatic takes a photograph&apos;s as unknown.</source>
        <translation>Dem der Kamera wird auf ein Zehntel vertraut. Ein unbekanntes Sichtfeld darf 5° bis 40° breit sein. Automatisch nimmt das eines Fotos als unbekannt.</translation>
    </message>
    <message>
        <source>A star must stand so many standard deviations above the sky, in the smoothed picture.</source>
        <translation>So viele Standardabweichungen muss ein Stern im geglätteten Bild über dem Himmel liegen.</translation>
    </message>
    <message>
        <source>Stars used</source>
        <translation>Verwendete Sterne</translation>
    </message>
    <message>
        <source>Only so many of the brightest are measured.</source>
        <translation>Nur so viele der hellsten werden vermessen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>In a folder of frames, looks for the stars where the frames before have led.</source>
        <translation>Sucht in einem Ordner von Bildern die Sterne dort, wohin die vorigen Bilder weisen.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Those to fit beside the focal length, from aspect, axis, k1 to k6, p1 and p2. Without any, those that the stars call for.</source>
        <translation>Die neben der Brennweite anzupassenden, aus aspect, axis, k1 bis k6, p1 und p2. Ohne Angabe die, welche die Sterne erfordern.</translation>
    </message>
    <message>
        <source>Qualification</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>So many random ones are solved as the camera stands, and a quarter as many at each point of the curves.</source>
        <translation>So viele zufällige werden mit der eingestellten Kamera gelöst, und ein Viertel davon an jedem Punkt der Kurven.</translation>
    </message>
    <message>
        <source>Of the curves against the rate and the exposure time. 0 leaves the curves out.</source>
        <translation>Der Kurven über Drehrate und Belichtungszeit. 0 lässt die Kurven weg.</translation>
    </message>
    <message>
        <source>Fastest rate</source>
        <translation>Höchste Drehrate</translation>
    </message>
    <message>
        <source>Of the curve. 0 takes the rate that trails a star over 80 pixels.</source>
        <translation>Der Kurve. 0 nimmt die Drehrate, die einen Stern über 80 Pixel zieht.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Its length, if the observer has a place. 0 takes one orbit, or without an orbit a year.</source>
        <translation>Seine Länge, wenn der Beobachter einen Ort hat. 0 nimmt einen Umlauf, ohne Bahn ein Jahr.</translation>
    </message>
    <message>
        <source>Answers&apos; roll</source>
        <translation>Rollwinkel der Antworten</translation>
    </message>
    <message>
        <source>Through east</source>
        <translation>Über Ost</translation>
    </message>
    <message>
        <source>Through west</source>
        <translation>Über West</translation>
    </message>
    <message>
        <source>Which way another program counts its roll from north. tetra3 and cedar-solve count through west.</source>
        <translation>In welche Richtung ein anderes Programm seinen Rollwinkel von Norden zählt. tetra3 und cedar-solve zählen über West.</translation>
    </message>
    <message>
        <source>these elements give no orbit at %1 (%2); get elements of that date</source>
        <translation>diese Elemente ergeben am %1 keine Bahn (%2); besorgen Sie Elemente dieses Datums</translation>
    </message>
    <message>
        <source>the orbit dips into the Earth; raise orbit.altitude_km, or lower orbit.eccentricity</source>
        <translation>die Bahn taucht in die Erde ein; erhöhen Sie orbit.altitude_km oder senken Sie orbit.eccentricity</translation>
    </message>
    <message>
        <source>the date %1 lies %2 days from the epoch of these elements, %3, and they drift by kilometres a day; get elements of that date</source>
        <translation>das Datum %1 liegt %2 Tage von der Epoche dieser Elemente, %3, entfernt, und sie driften um Kilometer pro Tag; besorgen Sie Elemente dieses Datums</translation>
    </message>
    <message>
        <source>the date %1 lies outside this ephemeris, which runs from %2 to %3; give a date within it</source>
        <translation>das Datum %1 liegt außerhalb dieser Ephemeride, die von %2 bis %3 reicht; geben Sie ein Datum darin an</translation>
    </message>
    <message>
        <source>the states around %1 do not join into an orbit; export them at shorter steps, and check the unit of their velocities</source>
        <translation>die Zustände um %1 fügen sich zu keiner Bahn; exportieren Sie sie in kürzeren Schritten und prüfen Sie die Einheit ihrer Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Merkur</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Uranus</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptun</translation>
    </message>
    <message>
        <source>the year %1 lies outside the ephemeris of the Sun, which runs from 1900 to 2100; give another date</source>
        <translation>das Jahr %1 liegt außerhalb der Ephemeride der Sonne, die von 1900 bis 2100 reicht; geben Sie ein anderes Datum an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number of a Difmap model; write it like 1.25, or like 1.25v to fit it, with blanks between the numbers and ! before a comment</source>
        <translation>„%1“ ist keine Zahl eines Difmap-Modells; schreiben Sie 1.25, oder 1.25v für den Fit, mit Leerzeichen zwischen den Zahlen und ! vor einem Kommentar</translation>
    </message>
    <message>
        <source>a component has at most 9 numbers, and this line has %1; give each its own line</source>
        <translation>eine Komponente hat höchstens 9 Zahlen, diese Zeile aber %1; geben Sie jeder eine eigene Zeile</translation>
    </message>
    <message>
        <source>the type %1 is not read; use 0 for a point, 1 for a Gaussian, 2 for a disc, 3 for a sphere or 4 for a ring</source>
        <translation>der Typ %1 wird nicht gelesen; verwenden Sie 0 für einen Punkt, 1 für eine Gaußfunktion, 2 für eine Scheibe, 3 für eine Kugel oder 4 für einen Ring</translation>
    </message>
    <message>
        <source>the major axis, the axial ratio and the frequency cannot be negative</source>
        <translation>die große Achse, das Achsenverhältnis und die Frequenz dürfen nicht negativ sein</translation>
    </message>
    <message>
        <source>the component is larger than the sky; give its lengths in milliarcseconds</source>
        <translation>die Komponente ist größer als der Himmel; geben Sie ihre Längen in Millibogensekunden an</translation>
    </message>
    <message>
        <source>a spectral index must lie within ±50, and needs a frequency in Hz before it</source>
        <translation>ein Spektralindex muss innerhalb von ±50 liegen und braucht davor eine Frequenz in Hz</translation>
    </message>
    <message>
        <source>a v marks a number that cannot be fitted: the shape of a point, the angle of a round component, the type or the frequency</source>
        <translation>ein v markiert eine Zahl, die sich nicht anpassen lässt: die Form eines Punktes, den Winkel einer runden Komponente, den Typ oder die Frequenz</translation>
    </message>
    <message>
        <source>the model has no component with flux; write a line like 1v 0v 0v 0.5v</source>
        <translation>das Modell hat keine Komponente mit Fluss; schreiben Sie eine Zeile wie 1v 0v 0v 0.5v</translation>
    </message>
    <message>
        <source>the model ends in a backslash; add the rest of that line</source>
        <translation>das Modell endet mit einem Backslash; ergänzen Sie den Rest dieser Zeile</translation>
    </message>
    <message>
        <source>the line needs from %1 to %2 numbers, and has %3; correct it</source>
        <translation>die Zeile braucht %1 bis %2 Zahlen und hat %3; korrigieren Sie sie</translation>
    </message>
    <message>
        <source>the errors of the positions are not simulated</source>
        <translation>die Fehler der Positionen werden nicht simuliert</translation>
    </message>
    <message>
        <source>the file needs one line, with a longitude and a latitude</source>
        <translation>die Datei braucht eine Zeile mit einer Länge und einer Breite</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of friendlyVRI or APSYNSIM; correct or remove it</source>
        <translation>„%1“ ist kein Schlüsselwort von friendlyVRI oder APSYNSIM; korrigieren oder entfernen Sie es</translation>
    </message>
    <message>
        <source>only the first array and its latitude are read, and not %1; the section observing sets the rest</source>
        <translation>nur das erste Array und seine Breite werden gelesen, nicht %1; der Abschnitt observing legt den Rest fest</translation>
    </message>
    <message>
        <source>an antenna of katpoint starts like m000, -30:42:39.8, 21:26:38.0, 1086.6; correct the line</source>
        <translation>eine Antenne von katpoint beginnt wie m000, -30:42:39.8, 21:26:38.0, 1086.6; korrigieren Sie die Zeile</translation>
    </message>
    <message>
        <source>UVFITS needs spectral windows with the same correlations and the same number of evenly spaced channels; split the data into such windows</source>
        <translation>UVFITS braucht Spektralfenster mit denselben Korrelationen und gleich vielen Kanälen gleichen Abstands; teilen Sie die Daten in solche Fenster auf</translation>
    </message>
    <message>
        <source>each spectral window has a polarisation of its own; undo that with pyuvdata&apos;s remove_flex_pol</source>
        <translation>jedes Spektralfenster hat eine eigene Polarisation; machen Sie das mit remove_flex_pol von pyuvdata rückgängig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, damaged or packed in a way that is not read; if this is UVH5, write it again with pyuvdata</source>
        <translation>„%1“ fehlt, ist beschädigt oder auf eine Art gepackt, die nicht gelesen wird; falls dies UVH5 ist, schreiben Sie die Datei mit pyuvdata neu</translation>
    </message>
    <message>
        <source>open up to four files of visibilities with one Difmap model, or one layout and one sky</source>
        <translation>öffnen Sie bis zu vier Dateien mit Visibilitäten und ein Difmap-Modell, oder ein Layout und einen Himmel</translation>
    </message>
    <message>
        <source>closure quantities and self-calibration need at least three antennas, and the data name %1; open a UVFITS file or a Measurement Set with more</source>
        <translation>Closure-Größen und Selbstkalibration brauchen mindestens drei Antennen, die Daten nennen %1; öffnen Sie eine UVFITS-Datei oder ein Measurement Set mit mehr</translation>
    </message>
    <message>
        <source>only the data of one file can be saved; name a single file, or switch map.save_data off</source>
        <translation>nur die Daten einer Datei lassen sich speichern; nennen Sie eine einzige Datei oder schalten Sie map.save_data aus</translation>
    </message>
    <message>
        <source>a closure phase needs three different antennas, and a closure amplitude four</source>
        <translation>eine Closure-Phase braucht drei verschiedene Antennen, eine Closure-Amplitude vier</translation>
    </message>
    <message>
        <source>the antennas %1 have no data together; choose others</source>
        <translation>die Antennen %1 haben keine gemeinsamen Daten; wählen Sie andere</translation>
    </message>
    <message>
        <source>the data cannot tell the free numbers of component %1 apart; remove one that repeats another, or take the v from what the data do not measure</source>
        <translation>die Daten können die freien Zahlen der Komponente %1 nicht unterscheiden; entfernen Sie eine, die eine andere wiederholt, oder nehmen Sie das v von dem, was die Daten nicht messen</translation>
    </message>
    <message>
        <source>a bootstrap needs at least 10 trials, and 100 give its errors to a tenth</source>
        <translation>ein Bootstrap braucht mindestens 10 Läufe, und 100 ergeben die Fehler auf ein Zehntel genau</translation>
    </message>
    <message>
        <source>no three antennas have a signal together, so there is no closure phase; average the data with input.average_s</source>
        <translation>keine drei Antennen haben zugleich ein Signal, also gibt es keine Closure-Phase; mitteln Sie die Daten mit input.average_s</translation>
    </message>
    <message>
        <source>%1 of the %2 samples are below twice their noise, and give no closure quantities; input.average_s would use them</source>
        <translation>%1 der %2 Messwerte liegen unter ihrem doppelten Rauschen und ergeben keine Closure-Größen; input.average_s würde sie nutzen</translation>
    </message>
    <message>
        <source>a fit to closure quantities needs a model to start from; give --model, or click on the map</source>
        <translation>ein Fit an Closure-Größen braucht ein Startmodell; geben Sie --model an oder klicken Sie in die Karte</translation>
    </message>
    <message>
        <source>component %1 has run away, to a flux or a size that these baselines cannot measure; start it nearer to the source, fix its size, or remove it</source>
        <translation>Komponente %1 ist davongelaufen, zu einem Fluss oder einer Größe, die diese Basislinien nicht messen können; starten Sie sie näher an der Quelle, halten Sie ihre Größe fest oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>the data support no component within the image; calibrate them, or widen the image</source>
        <translation>die Daten stützen keine Komponente innerhalb des Bildes; kalibrieren Sie sie oder vergrößern Sie das Bild</translation>
    </message>
    <message>
        <source>the model has %1 free numbers, and the data only %2; fix some of them</source>
        <translation>das Modell hat %1 freie Zahlen, die Daten nur %2; halten Sie einige fest</translation>
    </message>
    <message>
        <source>the model&apos;s visibilities are not finite; check its fluxes and spectral indices</source>
        <translation>die Visibilitäten des Modells sind nicht endlich; prüfen Sie seine Flüsse und Spektralindizes</translation>
    </message>
    <message>
        <source>the fit has not converged in %1 iterations, so its errors do not hold; fit again from this model</source>
        <translation>der Fit ist in %1 Iterationen nicht konvergiert, daher gelten seine Fehler nicht; passen Sie von diesem Modell aus erneut an</translation>
    </message>
    <message>
        <source>polarisation needs a file with all four correlations; name one in input.file</source>
        <translation>Polarisation braucht eine Datei mit allen vier Korrelationen; nennen Sie eine in input.file</translation>
    </message>
    <message>
        <source>the data do not give one diameter for all dishes, which the primary beam needs; give imaging.dish_m</source>
        <translation>die Daten geben keinen gemeinsamen Durchmesser aller Spiegel an, den der Primärbeam braucht; geben Sie imaging.dish_m an</translation>
    </message>
    <message>
        <source>the frequencies lie too close together for a spectral index; add channels or a file of another band, or choose another kind of CLEAN</source>
        <translation>die Frequenzen liegen für einen Spektralindex zu dicht beieinander; fügen Sie Kanäle oder eine Datei eines anderen Bandes hinzu oder wählen Sie eine andere Art von CLEAN</translation>
    </message>
    <message>
        <source>the shortest baselines see no flux; check the data</source>
        <translation>die kürzesten Basislinien sehen keinen Fluss; prüfen Sie die Daten</translation>
    </message>
    <message>
        <source>the cell is too coarse for an image from closure quantities; %1″ would suit the baselines</source>
        <translation>die Zelle ist für ein Bild aus Closure-Größen zu grob; %1″ würde zu den Basislinien passen</translation>
    </message>
    <message>
        <source>no interval of %1 s has three antennas with baselines to each other, which a solution needs; remove some flags, or lengthen map.phase_interval_s</source>
        <translation>kein Intervall von %1 s hat drei Antennen mit Basislinien untereinander, die eine Lösung braucht; entfernen Sie Flags oder verlängern Sie map.phase_interval_s</translation>
    </message>
    <message>
        <source>the source is too faint to calibrate on: in intervals of %1 s an antenna&apos;s signal to noise is %2, and 3.5 is needed; lengthen map.phase_interval_s, or image the data as they are</source>
        <translation>die Quelle ist zum Kalibrieren zu schwach: In Intervallen von %1 s hat eine Antenne ein SNR von %2, nötig ist 3,5; verlängern Sie map.phase_interval_s oder bilden Sie die Daten unverändert ab</translation>
    </message>
    <message>
        <source>no interval of %1 s has a solution; lengthen map.phase_interval_s, or lower map.min_snr</source>
        <translation>kein Intervall von %1 s hat eine Lösung; verlängern Sie map.phase_interval_s oder senken Sie map.min_snr</translation>
    </message>
    <message>
        <source>%1 of the %2 samples have no solution in intervals of %3 s, and are flagged; a longer map.phase_interval_s would keep more</source>
        <translation>%1 der %2 Messwerte haben in Intervallen von %3 s keine Lösung und sind geflaggt; ein längeres map.phase_interval_s würde mehr behalten</translation>
    </message>
    <message>
        <source>no image was found that fits the data, since chi-square stays at %1 for each number; leave out map.compact_flux_jy, enlarge the image, or flag bad data</source>
        <translation>es wurde kein Bild gefunden, das zu den Daten passt, denn Chi-Quadrat bleibt bei %1 je Zahl; lassen Sie map.compact_flux_jy weg, vergrößern Sie das Bild, oder markieren Sie schlechte Daten</translation>
    </message>
    <message>
        <source>the map misses the data by a chi-square of %1 for each number, so its faint parts may be false; check that the image holds the whole source, and flag bad data</source>
        <translation>die Karte verfehlt die Daten um ein Chi-Quadrat von %1 je Zahl, ihre schwachen Teile können also falsch sein; prüfen Sie, ob das Bild die ganze Quelle enthält, und flaggen Sie schlechte Daten</translation>
    </message>
    <message>
        <source>an image from closure quantities starts from no model; set map.method to hybrid to use it</source>
        <translation>ein Bild aus Closure-Größen geht von keinem Modell aus; setzen Sie map.method auf hybrid, um es zu verwenden</translation>
    </message>
    <message>
        <source>a table of scattering factors</source>
        <translation>eine Tabelle von Streufaktoren</translation>
    </message>
    <message>
        <source>no optical constants are known for atomic number %1 at %2 eV; use a material file there</source>
        <translation>für die Ordnungszahl %1 sind bei %2 eV keine optischen Konstanten bekannt; verwenden Sie dort eine Materialdatei</translation>
    </message>
    <message>
        <source>waves cannot be sampled here, and the rays&apos; spot is the answer: %1</source>
        <translation>Wellen lassen sich hier nicht abtasten, und der Fleck der Strahlen ist die Antwort: %1</translation>
    </message>
    <message>
        <source>the grooves are too deep, or the order is too high, for the efficiency to be computed; check them, or type the efficiency</source>
        <translation>die Furchen sind zu tief oder die Ordnung ist zu hoch, um die Effizienz zu berechnen; prüfen Sie sie oder geben Sie die Effizienz ein</translation>
    </message>
    <message>
        <source>its angles suggest no blaze; type the blaze angle, or tune the grating</source>
        <translation>seine Winkel legen keinen Blaze nahe; geben Sie den Blazewinkel ein oder stimmen Sie das Gitter ab</translation>
    </message>
    <message>
        <source>the beam&apos;s axis runs along its plane; check its angles</source>
        <translation>die Strahlachse verläuft in seiner Ebene; prüfen Sie seine Winkel</translation>
    </message>
    <message>
        <source>%1: its efficiency is unknown, and so are the flux and the power behind it; choose its grooves and a coating of one material, or set element%2.grooves=typed and element%2.efficiency</source>
        <translation>%1: seine Effizienz ist unbekannt, und damit auch Fluss und Leistung dahinter; wählen Sie seine Furchen und eine Beschichtung aus einem Material, oder setzen Sie element%2.grooves=typed und element%2.efficiency</translation>
    </message>
    <message>
        <source>only a whole order has an efficiency; change the order, or type the efficiency</source>
        <translation>nur eine ganzzahlige Ordnung hat eine Effizienz; ändern Sie die Ordnung oder geben Sie die Effizienz ein</translation>
    </message>
    <message>
        <source>the flux is that of grooves %1 nm deep, which suit its angles; type the real depth or blaze</source>
        <translation>der Fluss gilt für Furchen von %1 nm Tiefe, die zu seinen Winkeln passen; geben Sie die wirkliche Tiefe oder den Blaze ein</translation>
    </message>
    <message>
        <source>the beam has no single focus before the grating; type the distance of the object</source>
        <translation>der Strahl hat vor dem Gitter keinen eindeutigen Fokus; geben Sie den Abstand des Objekts ein</translation>
    </message>
    <message>
        <source>there is no such grating in the beam; add one, or choose its number</source>
        <translation>ein solches Gitter steht nicht im Strahl; fügen Sie eines hinzu oder wählen Sie seine Nummer</translation>
    </message>
    <message>
        <source>the grating&apos;s two angles are equal, so its ruling cannot focus; tune it to an energy</source>
        <translation>die beiden Winkel des Gitters sind gleich, daher kann seine Teilung nicht fokussieren; stimmen Sie es auf eine Energie ab</translation>
    </message>
    <message>
        <source>a ruling is designed only for a figure that is level at its pole; change the shape</source>
        <translation>eine Teilung wird nur für eine Form entworfen, die an ihrem Pol waagerecht ist; ändern Sie die Form</translation>
    </message>
    <message>
        <source>nothing lies behind the grating to focus on; type the distance of the focus</source>
        <translation>hinter dem Gitter liegt nichts, worauf fokussiert werden könnte; geben Sie den Abstand des Fokus ein</translation>
    </message>
    <message>
        <source>the white beam&apos;s power is known only before %1; name a material in place of a file</source>
        <translation>die Leistung des weißen Strahls ist nur bekannt vor %1; nennen Sie ein Material statt einer Datei</translation>
    </message>
    <message>
        <source>so many rays</source>
        <translation>so viele Strahlen</translation>
    </message>
    <message>
        <source>only an undulator with a period and a K has tuning curves; choose such a source</source>
        <translation>nur ein Undulator mit Periode und K hat Abstimmkurven; wählen Sie eine solche Quelle</translation>
    </message>
    <message>
        <source>the spectrum holds too many harmonics; lower its upper end, or treat the device as a wiggler</source>
        <translation>das Spektrum enthält zu viele Harmonische; senken Sie sein oberes Ende oder behandeln Sie das Gerät als Wiggler</translation>
    </message>
    <message>
        <source>an even harmonic has no Gaussian cone; choose an odd one</source>
        <translation>eine gerade Harmonische hat keinen gaußschen Kegel; wählen Sie eine ungerade</translation>
    </message>
    <message>
        <source>harmonic %1 of this period ends at %2 eV; choose a higher one, or a shorter period</source>
        <translation>die Harmonische %1 dieser Periode endet bei %2 eV; wählen Sie eine höhere oder eine kürzere Periode</translation>
    </message>
    <message>
        <source>it is turned so that it mixes the source&apos;s two axes; turn it by a multiple of 90°</source>
        <translation>es ist so gedreht, dass es die beiden Achsen der Quelle mischt; drehen Sie es um ein Vielfaches von 90°</translation>
    </message>
    <message>
        <source>the beam&apos;s axis does not pass it; check its place and its angles</source>
        <translation>die Strahlachse passiert es nicht; prüfen Sie seinen Ort und seine Winkel</translation>
    </message>
    <message>
        <source>its crystallites scatter at random, so no wavefront leaves it; use rays</source>
        <translation>seine Kristallite streuen zufällig, daher verlässt es keine Wellenfront; verwenden Sie Strahlen</translation>
    </message>
    <message>
        <source>the light before it is not in vacuum; start with a refractor</source>
        <translation>das Licht davor ist nicht im Vakuum; beginnen Sie mit einer brechenden Fläche</translation>
    </message>
    <message>
        <source>the light does not return to vacuum behind it; add the surface where it does</source>
        <translation>das Licht kehrt dahinter nicht ins Vakuum zurück; fügen Sie die Fläche hinzu, an der es das tut</translation>
    </message>
    <message>
        <source>the source&apos;s light has too many modes; narrow the first slit, or use rays</source>
        <translation>das Licht der Quelle hat zu viele Moden; verengen Sie den ersten Spalt oder verwenden Sie Strahlen</translation>
    </message>
    <message>
        <source>no light passes it; check its place, its size and its thickness</source>
        <translation>kein Licht passiert es; prüfen Sie seinen Ort, seine Größe und seine Dicke</translation>
    </message>
    <message>
        <source>%1: rays cross each other on it, so it has no single wavefront; move it away from the focus, or give it a smaller outline</source>
        <translation>%1: Strahlen kreuzen sich darauf, daher gibt es keine eindeutige Wellenfront; rücken Sie es vom Fokus weg oder geben Sie ihm einen kleineren Umriss</translation>
    </message>
    <message>
        <source>%1: the field behind it needs a grid of %2 × %3 points, which is too large; narrow the beam there, or lessen its errors</source>
        <translation>%1: das Feld dahinter braucht ein Gitter von %2 × %3 Punkten, was zu groß ist; verengen Sie dort den Strahl oder verringern Sie seine Fehler</translation>
    </message>
    <message>
        <source>the source is too deep for waves that start in one plane; narrow the first slit</source>
        <translation>die Quelle ist zu tief für Wellen, die in einer Ebene beginnen; verengen Sie den ersten Spalt</translation>
    </message>
    <message>
        <source>no light of the source reaches the end; check the apertures</source>
        <translation>kein Licht der Quelle erreicht das Ende; prüfen Sie die Blenden</translation>
    </message>
    <message>
        <source>%1: the two axes are mixed so much here that the light&apos;s modes do not fit; narrow the beam before it</source>
        <translation>%1: die beiden Achsen werden hier so stark gemischt, dass die Moden des Lichts keinen Platz finden; verengen Sie den Strahl davor</translation>
    </message>
    <message>
        <source>the waves are those of %1 eV alone; the rest of the band blurs the spot by about %2 µm along %3</source>
        <translation>die Wellen sind allein die von %1 eV; der Rest des Bandes verbreitert den Fleck entlang %3 um etwa %2 µm</translation>
    </message>
    <message>
        <source>the finest grids that fit still changed the result by %1 %</source>
        <translation>die feinsten möglichen Gitter änderten das Ergebnis noch um %1 %</translation>
    </message>
    <message>
        <source>the beam has very many modes</source>
        <translation>der Strahl hat sehr viele Moden</translation>
    </message>
    <message>
        <source>this source has no field, so the spot is that of rays; it leaves out diffraction, which would widen it by about %1 %</source>
        <translation>diese Quelle hat kein Feld, daher ist der Fleck der von Strahlen; es fehlt die Beugung, die ihn um etwa %1 % verbreitern würde</translation>
    </message>
    <message>
        <source>the source has neither a size nor a spread of angles along one axis, which no wave can do; give it one of them</source>
        <translation>die Quelle hat entlang einer Achse weder Größe noch Divergenz, was keine Welle kann; geben Sie ihr eines von beiden</translation>
    </message>
    <message>
        <source>the undulator has no central cone at this energy; tune it to a harmonic</source>
        <translation>der Undulator hat bei dieser Energie keinen zentralen Kegel; stimmen Sie ihn auf eine Harmonische ab</translation>
    </message>
    <message>
        <source>the waves hold the undulator&apos;s light within %1 µrad of its axis, and leave out the rings beyond, which have %2 % of the photons; a slit usually stops them</source>
        <translation>die Wellen enthalten das Licht des Undulators innerhalb von %1 µrad um seine Achse und lassen die Ringe weiter außen weg, die %2 % der Photonen haben; meist hält ein Spalt sie auf</translation>
    </message>
    <message>
        <source>the bending magnet sends no light into its fan at this energy; widen the fan</source>
        <translation>der Ablenkmagnet sendet bei dieser Energie kein Licht in seinen Fächer; erweitern Sie den Fächer</translation>
    </message>
    <message>
        <source>a wiggler or a file gives rays, but no field; choose another kind of source</source>
        <translation>ein Wiggler oder eine Datei gibt Strahlen, aber kein Feld; wählen Sie eine andere Art von Quelle</translation>
    </message>
    <message>
        <source>the source&apos;s acceptance does not act on waves; only the beamline&apos;s own apertures do</source>
        <translation>die Akzeptanz der Quelle wirkt nicht auf Wellen; das tun nur die Blenden der Beamline selbst</translation>
    </message>
    <message>
        <source>a spin file has the pole and the period in its first line, and the epoch and the phase in its second; mend it</source>
        <translation>eine Rotationsdatei hat Pol und Periode in der ersten Zeile, Epoche und Phase in der zweiten; berichtigen Sie sie</translation>
    </message>
    <message>
        <source>a value of the spin</source>
        <translation>ein Wert der Rotation</translation>
    </message>
    <message>
        <source>the kernel gives the spins of %1 bodies; keep that of one</source>
        <translation>der Kernel gibt die Rotation von %1 Körpern an; behalten Sie die eines einzigen</translation>
    </message>
    <message>
        <source>the kernel lacks &apos;%1&apos;; add it</source>
        <translation>dem Kernel fehlt &apos;%1&apos;; ergänzen Sie es</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks for a moving pole, a nutation or another frame, which a mod file cannot hold; remove that</source>
        <translation>&apos;%1&apos; verlangt einen wandernden Pol, eine Nutation oder ein anderes Bezugssystem, was eine mod-Datei nicht fassen kann; entfernen Sie das</translation>
    </message>
    <message>
        <source>this is a frame or a spectrum, and only lightcurves are searched; name those alone</source>
        <translation>dies ist ein Bild oder ein Spektrum, durchsucht werden aber nur Lichtkurven; nennen Sie nur diese</translation>
    </message>
    <message>
        <source>this is an echo, which an inversion cannot use; fit it with &apos;start&apos; and &apos;reconstruct&apos;</source>
        <translation>dies ist ein Echo, das eine Inversion nicht nutzen kann; passen Sie es mit &apos;start&apos; und &apos;reconstruct&apos; an</translation>
    </message>
    <message>
        <source>this action needs the key %1; add it</source>
        <translation>diese Aktion braucht den Schlüssel %1; ergänzen Sie ihn</translation>
    </message>
    <message>
        <source>slice_read is not supported, since the points are written in order; remove it</source>
        <translation>slice_read wird nicht unterstützt, da die Punkte geordnet geschrieben werden; entfernen Sie es</translation>
    </message>
    <message>
        <source>the plane misses the model; change slice_offset</source>
        <translation>die Ebene verfehlt das Modell; ändern Sie slice_offset</translation>
    </message>
    <message>
        <source>split_plane needs the four numbers a, b, c and d of the plane ax + by + cz + d = 0</source>
        <translation>split_plane braucht die vier Zahlen a, b, c und d der Ebene ax + by + cz + d = 0</translation>
    </message>
    <message>
        <source>only a model of one component can be split; keep one</source>
        <translation>nur ein Modell aus einer Komponente lässt sich teilen; behalten Sie eine</translation>
    </message>
    <message>
        <source>Refits</source>
        <translation>Neuanpassungen</translation>
    </message>
    <message>
        <source>One standard error</source>
        <translation>Ein Standardfehler</translation>
    </message>
    <message>
        <source>no parameter is free, so the table has no errors; free those that were fitted</source>
        <translation>kein Parameter ist frei, daher hat die Tabelle keine Fehler; geben Sie die angepassten frei</translation>
    </message>
    <message>
        <source>the data hardly constrain the polar axis, and so the volume; views from other latitudes would</source>
        <translation>die Daten legen die Polachse und damit das Volumen kaum fest; Ansichten aus anderen Breiten würden das tun</translation>
    </message>
    <message>
        <source>Tabulate</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Error of the surface</source>
        <translation>Fehler der Oberfläche</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Error of the pole</source>
        <translation>Fehler des Pols</translation>
    </message>
    <message>
        <source>Save Table and Figures…</source>
        <translation>Tabelle und Abbildungen speichern…</translation>
    </message>
    <message>
        <source>the lightcurves have %1 points beyond their zero points, and a shape of degree %2 needs %3; add more, or lower the degree</source>
        <translation>die Lichtkurven haben %1 Punkte über ihre Nullpunkte hinaus, und eine Form vom Grad %2 braucht %3; fügen Sie mehr hinzu oder senken Sie den Grad</translation>
    </message>
    <message>
        <source>all lightcurves see the body from within 20° of one direction, which does not show its pole; add curves or survey points from at least two more apparitions</source>
        <translation>alle Lichtkurven sehen den Körper bis auf 20° aus einer Richtung, was seinen Pol nicht zeigt; ergänzen Sie Kurven oder Durchmusterungspunkte aus mindestens zwei weiteren Oppositionen</translation>
    </message>
    <message>
        <source>there are no lightcurves with a weight above 0; add some</source>
        <translation>es gibt keine Lichtkurven mit einem Gewicht über 0; fügen Sie welche hinzu</translation>
    </message>
    <message>
        <source>the axis of the largest moment lies %1° from the spin axis, so such a body would tumble</source>
        <translation>die Achse des größten Trägheitsmoments liegt %1° neben der Drehachse, ein solcher Körper würde also taumeln</translation>
    </message>
    <message>
        <source>the model misses these sets, by their reduced χ² over the echo or the curve: %1; the errors of the data may be too small, or the scattering too simple</source>
        <translation>das Modell verfehlt diese Datensätze, nach ihrem reduzierten χ² über dem Echo oder der Kurve: %1; die Fehler der Daten sind vielleicht zu klein, oder die Streuung ist zu einfach</translation>
    </message>
    <message>
        <source>the outline misses the chords of occultation %1 by %2 km; check their times, and the pole</source>
        <translation>der Umriss verfehlt die Sehnen der Bedeckung %1 um %2 km; prüfen Sie ihre Zeiten und den Pol</translation>
    </message>
    <message>
        <source>the calibration of %1 is held at its limit; check the sdev, or give the frame the weight 0</source>
        <translation>die Kalibrierung von %1 steht an ihrer Grenze; prüfen Sie sdev oder geben Sie dem Bild das Gewicht 0</translation>
    </message>
    <message>
        <source>the plane meets the surface along %1 closed lines, and two parts need one; move it</source>
        <translation>die Ebene trifft die Oberfläche entlang %1 geschlossener Linien, zwei Teile brauchen aber genau eine; verschieben Sie sie</translation>
    </message>
    <message>
        <source>the model does not enclose its origin, so it cannot be sampled; centre it first</source>
        <translation>das Modell umschließt seinen Ursprung nicht und lässt sich daher nicht abtasten; zentrieren Sie es zuerst</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; choose one of %3</source>
        <translation>%1 ist &apos;%2&apos;; wählen Sie eines von %3</translation>
    </message>
    <message>
        <source>the law &apos;%1&apos; cannot vary over the surface; set %2 to no in the par file</source>
        <translation>das Gesetz &apos;%1&apos; kann nicht über die Oberfläche variieren; setzen Sie %2 in der par-Datei auf no</translation>
    </message>
    <message>
        <source>the band and the aperture hold too many fringes; narrow source.bandwidth_ev to what the beamline passes, or take the whole band from the spectrum job</source>
        <translation>Band und Öffnung enthalten zu viele Streifen; verengen Sie source.bandwidth_ev auf das, was die Beamline durchlässt, oder nehmen Sie das ganze Band aus dem Job spectrum</translation>
    </message>
    <message>
        <source>a lesson has at most %1 steps; begin another</source>
        <translation>eine Lektion hat höchstens %1 Schritte; beginnen Sie eine weitere</translation>
    </message>
    <message>
        <source>step %1 builds on the job before it; record its start anew first</source>
        <translation>Schritt %1 baut auf dem Job davor auf; nehmen Sie zuerst seinen Start neu auf</translation>
    </message>
    <message>
        <source>a lesson&apos;s name ends in %1; choose such a name</source>
        <translation>der Name einer Lektion endet auf %1; wählen Sie einen solchen Namen</translation>
    </message>
    <message>
        <source>the picture cannot be read (%1); save it again</source>
        <translation>das Bild lässt sich nicht lesen (%1); speichern Sie es erneut</translation>
    </message>
    <message>
        <source>there is no kind of question &apos;%1&apos;</source>
        <translation>es gibt keine Art von Frage &apos;%1&apos;</translation>
    </message>
    <message>
        <source>these are not a lesson&apos;s answers (%1); have them handed in again</source>
        <translation>dies sind keine Antworten zu einer Lektion (%1); lassen Sie sie erneut abgeben</translation>
    </message>
    <message>
        <source>the answers have format %1, and this version reads up to %2; update Skybeam</source>
        <translation>die Antworten haben Format %1, und diese Version liest bis %2; aktualisieren Sie Skybeam</translation>
    </message>
    <message>
        <source>the answers lack their first or their last line; have them handed in again</source>
        <translation>den Antworten fehlt die erste oder die letzte Zeile; lassen Sie sie erneut abgeben</translation>
    </message>
    <message>
        <source>this is not a whole pack of a lesson (%1); copy it again, or have it packed again</source>
        <translation>dies ist kein vollständiges Paket einer Lektion (%1); kopieren Sie es erneut oder lassen Sie es neu packen</translation>
    </message>
    <message>
        <source>a pack holds at most %1 files and %2 MB; give the lesson smaller data</source>
        <translation>ein Paket enthält höchstens %1 Dateien und %2 MB; geben Sie der Lektion kleinere Daten</translation>
    </message>
    <message>
        <source>this cannot be packed (%1); check the file and its name</source>
        <translation>dies lässt sich nicht packen (%1); prüfen Sie die Datei und ihren Namen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no plain file within the pack&apos;s folder; have the lesson packed again</source>
        <translation>&apos;%1&apos; ist keine gewöhnliche Datei im Ordner des Pakets; lassen Sie die Lektion neu packen</translation>
    </message>
    <message>
        <source>a pack has one lesson at its top, and this has %1; have it packed again</source>
        <translation>ein Paket hat zuoberst genau eine Lektion, dieses hat %1; lassen Sie es neu packen</translation>
    </message>
    <message>
        <source>a pack is unpacked only into a new or empty folder; name one</source>
        <translation>ein Paket wird nur in einen neuen oder leeren Ordner entpackt; nennen Sie einen solchen</translation>
    </message>
    <message>
        <source>the file exists; choose another name, or replace it with --force</source>
        <translation>die Datei existiert; wählen Sie einen anderen Namen oder ersetzen Sie sie mit --force</translation>
    </message>
    <message>
        <source>this is a pack already; unpack it to change it</source>
        <translation>dies ist schon ein Paket; entpacken Sie es, um es zu ändern</translation>
    </message>
    <message>
        <source>the results that were saved with %1 are not packed; give the step a job to run</source>
        <translation>die mit %1 gespeicherten Ergebnisse werden nicht gepackt; lassen Sie den Schritt einen Job ausführen</translation>
    </message>
    <message>
        <source>one of the lesson&apos;s data files names this by its whole path, which will not hold on another computer; name it there by a relative path</source>
        <translation>eine Datendatei der Lektion nennt dies mit vollem Pfad, der auf einem anderen Rechner nicht gilt; nennen Sie es dort mit relativem Pfad</translation>
    </message>
    <message>
        <source>a pack&apos;s name ends in %1; choose such a name</source>
        <translation>der Name eines Pakets endet auf %1; wählen Sie einen solchen Namen</translation>
    </message>
    <message>
        <source>the braces of the equation &apos;%1&apos; do not match; mend them</source>
        <translation>die geschweiften Klammern der Formel &apos;%1&apos; passen nicht zusammen; berichtigen Sie sie</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has a script within a script, which cannot be shown; write \exp(…), or name the inner part</source>
        <translation>die Formel &apos;%1&apos; hat einen Index in einem Index, was sich nicht darstellen lässt; schreiben Sie \exp(…) oder benennen Sie den inneren Teil</translation>
    </message>
    <message>
        <source>something in the equation &apos;%1&apos; lacks its argument; add one in braces</source>
        <translation>in der Formel &apos;%1&apos; fehlt ein Argument; ergänzen Sie es in geschweiften Klammern</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; is nested too deeply; split it</source>
        <translation>die Formel &apos;%1&apos; ist zu tief verschachtelt; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has a higher root; write it as a power</source>
        <translation>die Formel &apos;%1&apos; enthält eine höhere Wurzel; schreiben Sie sie als Potenz</translation>
    </message>
    <message>
        <source>equations have no command \%1; did you mean \%2?</source>
        <translation>Formeln kennen keinen Befehl \%1; meinten Sie \%2?</translation>
    </message>
    <message>
        <source>equations have no command \%1; the manual lists those that they have</source>
        <translation>Formeln kennen keinen Befehl \%1; das Handbuch nennt die vorhandenen</translation>
    </message>
    <message>
        <source>in the equation &apos;%1&apos;, \text and \mathrm take plain words in braces; move the rest out</source>
        <translation>in der Formel &apos;%1&apos; nehmen \text und \mathrm nur einfache Wörter in geschweiften Klammern; stellen Sie den Rest daneben</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has no end; close it, or write \$ for a dollar sign</source>
        <translation>die Formel &apos;%1&apos; hat kein Ende; schließen Sie sie oder schreiben Sie \$ für ein Dollarzeichen</translation>
    </message>
    <message>
        <source>this holds over %1 files; name the folder that has just the answers</source>
        <translation>dies enthält über %1 Dateien; nennen Sie den Ordner, der nur die Antworten enthält</translation>
    </message>
    <message>
        <source>the folder cannot be read (%1); name the one that has the answers</source>
        <translation>der Ordner lässt sich nicht lesen (%1); nennen Sie den mit den Antworten</translation>
    </message>
    <message>
        <source>this is an earlier copy of %1, which counts in its place</source>
        <translation>dies ist eine frühere Kopie von %1, das stattdessen zählt</translation>
    </message>
    <message>
        <source>this comes from the same sitting as %1; both count</source>
        <translation>dies stammt aus demselben Durchgang wie %1; beide zählen</translation>
    </message>
    <message>
        <source>this has the same student&apos;s name as %1; both count</source>
        <translation>dies trägt denselben Namen wie %1; beide zählen</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Zu niedrig</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>Innerhalb der Toleranz</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>Zu hoch</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>this is passed over, as its name does not end in %1</source>
        <translation>dies wird übergangen, da der Name nicht auf %1 endet</translation>
    </message>
    <message>
        <source>no file here ends in %1; name the folder that has the answers</source>
        <translation>keine Datei hier endet auf %1; nennen Sie den Ordner mit den Antworten</translation>
    </message>
    <message>
        <source>its questions or right answers differ from the others&apos;; it counts under &apos;%1&apos;</source>
        <translation>die Fragen oder richtigen Antworten weichen von denen der anderen ab; es zählt unter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; is not read; remove it, or write one of %2</source>
        <translation>das Feld &apos;%1&apos; wird nicht gelesen; entfernen Sie es, oder schreiben Sie eines von %2</translation>
    </message>
    <message>
        <source>this line has more values than the format names; mend one of them</source>
        <translation>diese Zeile hat mehr Werte, als das Format nennt; berichtigen Sie eines von beiden</translation>
    </message>
    <message>
        <source>this spectrum is no plain power law; give one logarithmic term, or the flux at the frequency that is observed</source>
        <translation>dieses Spektrum ist kein einfaches Potenzgesetz; geben Sie einen logarithmischen Term an oder den Fluss bei der beobachteten Frequenz</translation>
    </message>
    <message>
        <source>this source has a spectral index and no reference frequency; add one</source>
        <translation>diese Quelle hat einen Spektralindex und keine Referenzfrequenz; ergänzen Sie eine</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is not read; write POINT or GAUSSIAN</source>
        <translation>der Typ &apos;%1&apos; wird nicht gelesen; schreiben Sie POINT oder GAUSSIAN</translation>
    </message>
    <message>
        <source>this place is not on the sky; a plain number is in radians, so add deg</source>
        <translation>dieser Ort liegt nicht am Himmel; eine bloße Zahl gilt als Radiant, ergänzen Sie also deg</translation>
    </message>
    <message>
        <source>nothing stands out of the images&apos; noise; leave them out</source>
        <translation>nichts hebt sich vom Rauschen der Bilder ab; lassen Sie sie weg</translation>
    </message>
    <message>
        <source>chords are fitted only for a single body; leave them out</source>
        <translation>Sehnen werden nur für einen einzelnen Körper angepasst; lassen Sie sie weg</translation>
    </message>
    <message>
        <source>the system is %1 km across, which takes over %2 sky pixels; make those larger (pos_width)</source>
        <translation>das System misst %1 km, wofür über %2 Himmelspixel nötig sind; vergrößern Sie diese (pos_width)</translation>
    </message>
    <message>
        <source>body %1 of the system has an illegal size or scattering law; mend its mod file</source>
        <translation>Körper %1 des Systems hat eine unzulässige Größe oder ein unzulässiges Streugesetz; berichtigen Sie seine mod-Datei</translation>
    </message>
    <message>
        <source>a figure&apos;s name ends in .png, .svg or .pdf; choose such a name</source>
        <translation>der Name einer Abbildung endet auf .png, .svg oder .pdf; wählen Sie einen solchen Namen</translation>
    </message>
    <message>
        <source>The project that repeats this run</source>
        <translation>Das Projekt, das diesen Lauf wiederholt</translation>
    </message>
    <message>
        <source>there is no result to report; press %1 first</source>
        <translation>es gibt kein Ergebnis für einen Bericht; drücken Sie zuerst %1</translation>
    </message>
    <message>
        <source>a report is a PDF or an HTML file; end its name with .pdf or .html</source>
        <translation>ein Bericht ist eine PDF- oder HTML-Datei; lassen Sie seinen Namen auf .pdf oder .html enden</translation>
    </message>
    <message>
        <source>a report needs a result; let the job finish, or stop it</source>
        <translation>ein Bericht braucht ein Ergebnis; lassen Sie den Auftrag enden oder halten Sie ihn an</translation>
    </message>
    <message>
        <source>the two pictures have no coordinates in common</source>
        <translation>die beiden Bilder haben keine gemeinsamen Koordinaten</translation>
    </message>
    <message>
        <source>a spectrum needs a cube, and a region that holds some of its pixels</source>
        <translation>ein Spektrum braucht einen Kubus und eine Region, die einige seiner Pixel enthält</translation>
    </message>
    <message>
        <source>View and measure FITS images and cubes.</source>
        <translation>FITS-Bilder und -Kuben ansehen und vermessen.</translation>
    </message>
    <message>
        <source>Measure regions of an image: their statistics, flux and length, and Gaussians.</source>
        <translation>Regionen eines Bildes vermessen: Statistik, Fluss, Länge und Gaußfunktionen.</translation>
    </message>
    <message>
        <source>The measurements as CSV, or for a name that ends in .reg the regions.</source>
        <translation>Die Messwerte als CSV oder, bei einem Namen auf .reg, die Regionen.</translation>
    </message>
    <message>
        <source>Follow regions through the planes of a cube.</source>
        <translation>Regionen durch die Ebenen eines Kubus verfolgen.</translation>
    </message>
    <message>
        <source>A row for each plane and a column for each region, as CSV.</source>
        <translation>Eine Zeile je Ebene und eine Spalte je Region, als CSV.</translation>
    </message>
    <message>
        <source>Trace the contours of an image, or those of a second image in the pixels of the first.</source>
        <translation>Die Konturen eines Bildes bestimmen, oder die eines zweiten Bildes in den Pixeln des ersten.</translation>
    </message>
    <message>
        <source>The pieces of the lines, as CSV.</source>
        <translation>Die Stücke der Linien, als CSV.</translation>
    </message>
    <message>
        <source>%1 is %2, but the image has only %3; choose a lower one</source>
        <translation>%1 ist %2, aber das Bild hat nur %3; wählen Sie einen kleineren Wert</translation>
    </message>
    <message>
        <source>name a FITS image</source>
        <translation>nennen Sie ein FITS-Bild</translation>
    </message>
    <message>
        <source>the contours have over %1 pieces; choose levels further above the noise</source>
        <translation>die Konturen haben über %1 Stücke; wählen Sie Niveaus weiter über dem Rauschen</translation>
    </message>
    <message>
        <source>these are CASA&apos;s regions; export them in the format of DS9</source>
        <translation>dies sind Regionen von CASA; exportieren Sie sie im Format von DS9</translation>
    </message>
    <message>
        <source>this line holds words that are no properties; they are left out</source>
        <translation>diese Zeile enthält Wörter, die keine Eigenschaften sind; sie werden ausgelassen</translation>
    </message>
    <message>
        <source>the coordinates &apos;%1&apos; are not supported; save the regions in icrs or image</source>
        <translation>die Koordinaten &apos;%1&apos; werden nicht unterstützt; speichern Sie die Regionen in icrs oder image</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a shape nor a coordinate system of DS9; correct it, or start the line with #</source>
        <translation>&apos;%1&apos; ist weder eine Form noch ein Koordinatensystem von DS9; berichtigen Sie es oder beginnen Sie die Zeile mit #</translation>
    </message>
    <message>
        <source>the text %1 is not closed; add its closing sign</source>
        <translation>der Text %1 ist nicht geschlossen; ergänzen Sie das schließende Zeichen</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be 0 or 1</source>
        <translation>%1 ist &apos;%2&apos;; es muss 0 oder 1 sein</translation>
    </message>
    <message>
        <source>the property &apos;%1&apos; is not known, and is left out</source>
        <translation>die Eigenschaft &apos;%1&apos; ist unbekannt und wird ausgelassen</translation>
    </message>
    <message>
        <source>the brackets of &apos;%1&apos; do not match; close each that is opened</source>
        <translation>die Klammern von &apos;%1&apos; passen nicht zusammen; schließen Sie jede geöffnete</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows a shape; put # before properties, and ; before another shape</source>
        <translation>&apos;%1&apos; folgt auf eine Form; setzen Sie # vor Eigenschaften und ; vor eine weitere Form</translation>
    </message>
    <message>
        <source>a compass is left out</source>
        <translation>ein Kompass wird ausgelassen</translation>
    </message>
    <message>
        <source>the parts of a composite become regions of their own</source>
        <translation>die Teile einer zusammengesetzten Region werden eigene Regionen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot have %2 numbers; write it as DS9 does, with points for decimals</source>
        <translation>&apos;%1&apos; kann nicht %2 Zahlen haben; schreiben Sie es wie DS9, mit Dezimalpunkten</translation>
    </message>
    <message>
        <source>there are over %1 regions, or too many properties; divide the file</source>
        <translation>es gibt über %1 Regionen oder zu viele Eigenschaften; teilen Sie die Datei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; mixes units; give all its positions in one system, and all its sizes</source>
        <translation>&apos;%1&apos; mischt Einheiten; geben Sie alle Positionen in einem System an, ebenso alle Größen</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large; correct it</source>
        <translation>&apos;%1&apos; ist zu groß; berichtigen Sie es</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no angle; write it like 13:29:52.7 or 202.47</source>
        <translation>&apos;%1&apos; ist kein Winkel; schreiben Sie ihn wie 13:29:52.7 oder 202.47</translation>
    </message>
    <message>
        <source>the latitude %1° is beyond the pole; check the coordinate system</source>
        <translation>die Breite %1° liegt jenseits des Pols; prüfen Sie das Koordinatensystem</translation>
    </message>
    <message>
        <source>the size &apos;%1&apos; is negative; correct it</source>
        <translation>die Größe &apos;%1&apos; ist negativ; berichtigen Sie sie</translation>
    </message>
    <message>
        <source>the shape &apos;%1&apos; is not supported; draw it as a polygon</source>
        <translation>die Form &apos;%1&apos; wird nicht unterstützt; zeichnen Sie sie als Polygon</translation>
    </message>
    <message>
        <source>on the sky, the sectors of &apos;%1&apos; depend on the image that they were drawn on; save them in image coordinates</source>
        <translation>am Himmel hängen die Sektoren von &apos;%1&apos; vom Bild ab, auf dem sie gezeichnet wurden; speichern Sie sie in Bildkoordinaten</translation>
    </message>
    <message>
        <source>this file holds no region; check that it is the right file</source>
        <translation>diese Datei enthält keine Region; prüfen Sie, ob es die richtige Datei ist</translation>
    </message>
    <message>
        <source>the peak is narrower than the pixels, so no Gaussian describes it</source>
        <translation>das Maximum ist schmaler als die Pixel, daher beschreibt es keine Gaußfunktion</translation>
    </message>
    <message>
        <source>no Gaussian lies within the region; draw it about one peak, with some ground</source>
        <translation>in der Region liegt keine Gaußfunktion; zeichnen Sie sie um ein Maximum, mit etwas Hintergrund</translation>
    </message>
    <message>
        <source>no peak stands out of the noise in this region</source>
        <translation>in dieser Region hebt sich kein Maximum vom Rauschen ab</translation>
    </message>
    <message>
        <source>a fit needs from %1 to %2 pixels; change the region&apos;s size</source>
        <translation>eine Anpassung braucht %1 bis %2 Pixel; ändern Sie die Größe der Region</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no level; write a list like 0.5, 10%, 3sigma</source>
        <translation>&apos;%1&apos; ist kein Niveau; schreiben Sie eine Liste wie 0.5, 10%, 3sigma</translation>
    </message>
    <message>
        <source>there are over %1 levels; give fewer</source>
        <translation>es gibt über %1 Niveaus; geben Sie weniger an</translation>
    </message>
    <message>
        <source>it is on the sky, and the picture has no sky coordinates</source>
        <translation>sie liegt am Himmel, und das Bild hat keine Himmelskoordinaten</translation>
    </message>
    <message>
        <source>it was drawn on other axes</source>
        <translation>sie wurde auf anderen Achsen gezeichnet</translation>
    </message>
    <message>
        <source>region %1 is a line, which holds no pixels; remove it</source>
        <translation>Region %1 ist eine Linie, die keine Pixel enthält; entfernen Sie sie</translation>
    </message>
    <message>
        <source>region %1 cannot be used: %2</source>
        <translation>Region %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>this view has no regions; draw some first</source>
        <translation>diese Ansicht hat keine Regionen; zeichnen Sie zuerst welche</translation>
    </message>
    <message>
        <source>that view shows no picture yet</source>
        <translation>jene Ansicht zeigt noch kein Bild</translation>
    </message>
    <message>
        <source>the lower limit must lie below the upper one</source>
        <translation>die untere Grenze muss unter der oberen liegen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number in a unit that fits; correct it</source>
        <translation>&apos;%1&apos; ist keine Zahl in einer passenden Einheit; berichtigen Sie es</translation>
    </message>
    <message>
        <source>a size must be positive, and larger than any hole</source>
        <translation>eine Größe muss positiv und größer als ein etwaiges Loch sein</translation>
    </message>
    <message>
        <source>too few nodes surround x = %1 m, y = %2 m; export a finer mesh of the whole surface</source>
        <translation>zu wenige Knoten umgeben x = %1 m, y = %2 m; exportieren Sie ein feineres Netz der ganzen Fläche</translation>
    </message>
    <message>
        <source>its nodes lie %1 m rms from any smooth surface; export only the optical surface, on a finer mesh</source>
        <translation>ihre Knoten liegen %1 m RMS von jeder glatten Fläche entfernt; exportieren Sie nur die optische Fläche, mit feinerem Netz</translation>
    </message>
    <message>
        <source>the file %1 is missing, so its numbers are taken from the workspace&apos;s script that writes it</source>
        <translation>die Datei %1 fehlt, daher werden ihre Zahlen dem Skript des Arbeitsbereichs entnommen, das sie schreibt</translation>
    </message>
</context>
<context>
    <name>skybeam::AnswerBook</name>
    <message>
        <source>Your earlier answers in %1 cannot be read, so the lesson starts afresh.</source>
        <translation>Ihre früheren Antworten in %1 lassen sich nicht lesen, daher beginnt die Lektion von vorn.</translation>
    </message>
    <message>
        <source>Your answers are not being saved, so hand them in before you close the window. %1</source>
        <translation>Ihre Antworten werden nicht gespeichert; geben Sie sie ab, bevor Sie das Fenster schließen. %1</translation>
    </message>
</context>
<context>
    <name>skybeam::AnswerInput</name>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Go on without reaching the goal.</source>
        <translation>Weitergehen, ohne das Ziel zu erreichen.</translation>
    </message>
    <message>
        <source>You have seen the result, so your answer stays.</source>
        <translation>Sie haben das Ergebnis gesehen, Ihre Antwort bleibt daher stehen.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Type a number, such as %1.</source>
        <translation>Geben Sie eine Zahl ein, etwa %1.</translation>
    </message>
    <message>
        <source>Type a number, such as %1. Without a unit it is in %2.</source>
        <translation>Geben Sie eine Zahl ein, etwa %1. Ohne Einheit gilt %2.</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>Erreicht: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::CardList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Each fit, scan, map and study leaves a card here. Keep adds one for what the views show now.</source>
        <translation>Jeder Fit, jeder Scan, jede Abbildung und jede Studie hinterlässt hier eine Karte. „Merken“ legt eine für das an, was die Ansichten gerade zeigen.</translation>
    </message>
</context>
<context>
    <name>skybeam::ChoiceCard</name>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
</context>
<context>
    <name>skybeam::ColumnDialog</name>
    <message>
        <source>Choose the Columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
    <message>
        <source>%1: Columns of %2</source>
        <translation>%1: Spalten von %2</translation>
    </message>
    <message>
        <source>Say what each column holds, and in which unit. Columns that are not needed can stay unread.</source>
        <translation>Geben Sie an, was jede Spalte enthält und in welcher Einheit. Nicht benötigte Spalten können ungelesen bleiben.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use These Columns</source>
        <translation>Diese Spalten verwenden</translation>
    </message>
    <message>
        <source>The start of the table</source>
        <translation>Der Anfang der Tabelle</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Inhalt der Spalte %1</translation>
    </message>
    <message>
        <source>The unit of column %1</source>
        <translation>Einheit der Spalte %1</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
</context>
<context>
    <name>skybeam::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type a few letters of a command, a view or a parameter</source>
        <translation>Einige Buchstaben eines Befehls, einer Ansicht oder eines Parameters eingeben</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Schaltfläche</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>skybeam::ComposeDialog</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Compose a Figure</source>
        <translation>Abbildung zusammenstellen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Tick the views to show. They are lettered in this order.</source>
        <translation>Kreuzen Sie die Ansichten an. Sie erhalten ihre Buchstaben in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>Drei Spalten</translation>
    </message>
    <message>
        <source>Four columns</source>
        <translation>Vier Spalten</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>skybeam::ContourLayer</name>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Lines of equal brightness. Measure has their levels.</source>
        <translation>Linien gleicher Helligkeit. Ihre Niveaus stehen unter Messen.</translation>
    </message>
    <message>
        <source>Contours from %1</source>
        <translation>Konturen ab %1</translation>
    </message>
    <message>
        <source>Contours of %1, from %2</source>
        <translation>Konturen von %1, ab %2</translation>
    </message>
    <message>
        <source>No contours: %1</source>
        <translation>Keine Konturen: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::ContoursPage</name>
    <message>
        <source>Show contours</source>
        <translation>Konturen zeigen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The picture whose contours are drawn, at equal coordinates.</source>
        <translation>Das Bild, dessen Konturen bei gleichen Koordinaten gezeichnet werden.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaus</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>This picture</source>
        <translation>Dieses Bild</translation>
    </message>
</context>
<context>
    <name>skybeam::DisplayChoice</name>
    <message>
        <source>This display offers no OpenGL 3.3.</source>
        <translation>Dieses Display bietet kein OpenGL 3.3.</translation>
    </message>
    <message>
        <source>CUDA-GL interop</source>
        <translation>CUDA-GL-Interop</translation>
    </message>
    <message>
        <source>host upload</source>
        <translation>Host-Upload</translation>
    </message>
    <message>
        <source>no GL</source>
        <translation>kein GL</translation>
    </message>
    <message>
        <source>OpenGL is switched off under View &gt; Display.</source>
        <translation>OpenGL ist unter Ansicht &gt; Anzeige ausgeschaltet.</translation>
    </message>
    <message>
        <source>Interop is switched off under View &gt; Display.</source>
        <translation>Interop ist unter Ansicht &gt; Anzeige ausgeschaltet.</translation>
    </message>
    <message>
        <source>Interop failed: %1</source>
        <translation>Interop ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Pictures go from CUDA to OpenGL within the GPU.</source>
        <translation>Bilder gelangen innerhalb der GPU von CUDA zu OpenGL.</translation>
    </message>
    <message>
        <source>The picture was made in main memory, and OpenGL draws it.</source>
        <translation>Das Bild wurde im Hauptspeicher erzeugt, und OpenGL zeichnet es.</translation>
    </message>
    <message>
        <source>OpenGL failed: %1</source>
        <translation>OpenGL ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::FigureStrip</name>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>skybeam::FileWriting</name>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>skybeam::HandInPage</name>
    <message>
        <source>Hand In…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>If your teacher wants the answers, type your name and choose a folder. They are saved there as a small file, which you can send.</source>
        <translation>Wenn Ihre Lehrkraft die Antworten möchte, geben Sie Ihren Namen ein und wählen Sie einen Ordner. Dort werden sie als kleine Datei gespeichert, die Sie verschicken können.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Choose a Folder for Your Answers</source>
        <translation>Ordner für Ihre Antworten wählen</translation>
    </message>
    <message>
        <source>Answered: %1 of %2. Right: %3.</source>
        <translation>Beantwortet: %1 von %2. Richtig: %3.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2.</source>
        <translation>Als „%1“ in %2 gespeichert.</translation>
    </message>
</context>
<context>
    <name>skybeam::ImageView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Cividis</source>
        <translation>Cividis</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergierend</translation>
    </message>
    <message>
        <source>Negative grey</source>
        <translation>Grau, negativ</translation>
    </message>
    <message>
        <source>Blue, white and red</source>
        <translation>Blau, Weiß und Rot</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>Least to greatest</source>
        <translation>Minimum bis Maximum</translation>
    </message>
    <message>
        <source>Middle %1% of the pixels</source>
        <translation>Mittlere %1 % der Pixel</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Keep the present limits</source>
        <translation>Jetzige Grenzen beibehalten</translation>
    </message>
    <message>
        <source>Type limits over a histogram…</source>
        <translation>Grenzen über einem Histogramm eingeben…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Profiles through the pointer</source>
        <translation>Profile durch den Zeiger</translation>
    </message>
    <message>
        <source>Blink with another view</source>
        <translation>Blinkvergleich mit anderer Ansicht</translation>
    </message>
    <message>
        <source>Stop blinking</source>
        <translation>Blinken beenden</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Regions, cuts, contours and colour limits (R)</source>
        <translation>Regionen, Schnitte, Konturen und Farbgrenzen (R)</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS-Bild (*.fits)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Regions of DS9 (*.reg)</source>
        <translation>Regionen von DS9 (*.reg)</translation>
    </message>
</context>
<context>
    <name>skybeam::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Compute: %1</source>
        <translation>Rechnen: %1</translation>
    </message>
    <message>
        <source>Display: %1</source>
        <translation>Anzeige: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>skybeam::JobPanel</name>
    <message>
        <source>Use These Values</source>
        <translation>Diese Werte übernehmen</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Drücken Sie „%1“.</translation>
    </message>
    <message>
        <source>Put what the job has found into the parameters.</source>
        <translation>Das Ergebnis des Jobs in die Parameter übernehmen.</translation>
    </message>
</context>
<context>
    <name>skybeam::JobPanels</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonEditor</name>
    <message>
        <source>Choose Where to Unpack the Lesson</source>
        <translation>Ort zum Entpacken der Lektion wählen</translation>
    </message>
    <message>
        <source>What the students see, and what is about to change</source>
        <translation>Was die Klasse sieht und was sich gleich ändert</translation>
    </message>
    <message>
        <source>What has happened, and why</source>
        <translation>Was geschehen ist, und warum</translation>
    </message>
    <message>
        <source>Set the page up as the students should first see it, and press Add Step. Then write the step&apos;s text and question, make the change on the page, and record that as its result.</source>
        <translation>Richten Sie die Seite so ein, wie die Klasse sie zuerst sehen soll, und drücken Sie „Neuer Schritt“. Schreiben Sie dann Text und Frage des Schritts, nehmen Sie die Änderung auf der Seite vor und nehmen Sie das als sein Ergebnis auf.</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Record the page as the start of a new step.</source>
        <translation>Die Seite als Start eines neuen Schritts aufnehmen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this step.</source>
        <translation>Diesen Schritt entfernen.</translation>
    </message>
    <message>
        <source>Move this step up.</source>
        <translation>Diesen Schritt nach oben schieben.</translation>
    </message>
    <message>
        <source>Move this step down.</source>
        <translation>Diesen Schritt nach unten schieben.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Go back to before a step was last added, removed, moved or recorded.</source>
        <translation>Zum Stand zurückgehen, bevor zuletzt ein Schritt hinzugefügt, entfernt, verschoben oder aufgenommen wurde.</translation>
    </message>
    <message>
        <source>The step&apos;s heading</source>
        <translation>Überschrift des Schritts</translation>
    </message>
    <message>
        <source>The view from before the change that stays beside the result.</source>
        <translation>Die Ansicht von vor der Änderung, die neben dem Ergebnis stehen bleibt.</translation>
    </message>
    <message>
        <source>Keep beside it</source>
        <translation>Daneben zeigen</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>No view</source>
        <translation>Keine Ansicht</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Take the lesson from this step on, as a student would.</source>
        <translation>Die Lektion ab diesem Schritt so durchgehen, wie die Klasse es tut.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Packen…</translation>
    </message>
    <message>
        <source>Make one file of the lesson and its data, to give to the class.</source>
        <translation>Aus der Lektion und ihren Daten eine Datei für die Klasse machen.</translation>
    </message>
    <message>
        <source>The first view</source>
        <translation>Die erste Ansicht</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>A lesson stays in one workspace. Go back to %1.</source>
        <translation>Eine Lektion bleibt in einem Arbeitsbereich. Gehen Sie zurück zu %1.</translation>
    </message>
    <message>
        <source>Wait until the page has opened.</source>
        <translation>Warten Sie, bis die Seite geöffnet ist.</translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation>Aufgenommen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 was written by hand or has changed since. Saving over it loses its comments and those changes.</source>
        <translation>%1 wurde von Hand geschrieben oder inzwischen geändert. Beim Überschreiben gehen die Kommentare und diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lektionen (*.lesson)</translation>
    </message>
    <message>
        <source>Pack Lesson</source>
        <translation>Lektion packen</translation>
    </message>
    <message>
        <source>Packed lessons (*.lessonpack)</source>
        <translation>Gepackte Lektionen (*.lessonpack)</translation>
    </message>
    <message>
        <source>Saved %1. Size: %2. Files within: %3.</source>
        <translation>%1 gespeichert. Größe: %2. Enthaltene Dateien: %3.</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Wird gepackt…</translation>
    </message>
    <message>
        <source>Wait until the editor has finished.</source>
        <translation>Warten Sie, bis der Editor fertig ist.</translation>
    </message>
    <message>
        <source>Unsaved Lesson</source>
        <translation>Ungespeicherte Lektion</translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation>Die Änderungen an der Lektion speichern?</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Lektion beenden</translation>
    </message>
    <message>
        <source>End the lesson, and bring back what was open before.</source>
        <translation>Die Lektion beenden und zurückholen, was vorher geöffnet war.</translation>
    </message>
    <message>
        <source>This lesson has been begun before, and the answers are back.</source>
        <translation>Diese Lektion wurde schon begonnen, und die Antworten sind wieder da.</translation>
    </message>
    <message>
        <source>%1 has begun this lesson before, and the answers are back.</source>
        <translation>%1 hat diese Lektion schon begonnen, und die Antworten sind wieder da.</translation>
    </message>
    <message>
        <source>Go On from There</source>
        <translation>Dort weitermachen</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Ihre Antworten</translation>
    </message>
    <message>
        <source>Make a prediction</source>
        <translation>Bitte vorhersagen</translation>
    </message>
    <message>
        <source>Use the controls below</source>
        <translation>Nutzen Sie die Regler unten</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show your score</source>
        <translation>Punktzahl zeigen</translation>
    </message>
    <message>
        <source>You reached the goal, with %1.</source>
        <translation>Sie haben das Ziel erreicht, mit %1.</translation>
    </message>
    <message>
        <source>You did not reach the goal.</source>
        <translation>Sie haben das Ziel nicht erreicht.</translation>
    </message>
    <message>
        <source>Just as you predicted.</source>
        <translation>Genau wie Sie vorhergesagt haben.</translation>
    </message>
    <message>
        <source>Not what you predicted.</source>
        <translation>Anders als Sie vorhergesagt haben.</translation>
    </message>
    <message>
        <source>You said %1.</source>
        <translation>Sie sagten %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 counts as right.</source>
        <translation>Die Antwort ist %1, und %2 gilt als richtig.</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonPlayer</name>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::Lessons</name>
    <message>
        <source>Every step gives what the lesson expects.</source>
        <translation>Jeder Schritt liefert, was die Lektion erwartet.</translation>
    </message>
    <message>
        <source>Some results are not what the lesson expects; mend the lines above.</source>
        <translation>Einige Ergebnisse weichen von den Erwartungen der Lektion ab; korrigieren Sie die oben genannten Zeilen.</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Open Lesson…</source>
        <translation>Lektion ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.lessonpack)</source>
        <translation>Lektionen (*.lesson *.lessonpack)</translation>
    </message>
    <message>
        <source>&amp;Record a Lesson</source>
        <translation>Lektion &amp;aufnehmen</translation>
    </message>
    <message>
        <source>E&amp;dit a Lesson…</source>
        <translation>Lektion bea&amp;rbeiten…</translation>
    </message>
    <message>
        <source>Edit a Lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Recover an &amp;Unsaved Lesson</source>
        <translation>&amp;Ungespeicherte Lektion wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Summarise a Folder of Answers…</source>
        <translation>Ordner mit Antworten au&amp;swerten…</translation>
    </message>
    <message>
        <source>Choose the Folder of Answers</source>
        <translation>Ordner mit den Antworten wählen</translation>
    </message>
    <message>
        <source>Show the &amp;Folder of Your Lessons</source>
        <translation>&amp;Ordner Ihrer Lektionen anzeigen</translation>
    </message>
    <message>
        <source>Put your lessons in the folder %1.</source>
        <translation>Legen Sie Ihre Lektionen im Ordner %1 ab.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Hand In Answers</source>
        <translation>Antworten ab&amp;geben</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>Lektion &amp;beenden</translation>
    </message>
    <message>
        <source>Scene of a lesson</source>
        <translation>Szene einer Lektion</translation>
    </message>
</context>
<context>
    <name>skybeam::LimitsHistogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>The number of pixels at each value, on a logarithmic scale. Drag the limits.</source>
        <translation>Die Zahl der Pixel je Wert, logarithmisch. Ziehen Sie die Grenzen.</translation>
    </message>
</context>
<context>
    <name>skybeam::LimitsPage</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Let the limits follow the picture again.</source>
        <translation>Die Grenzen wieder dem Bild folgen lassen.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untere Grenze</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obere Grenze</translation>
    </message>
</context>
<context>
    <name>skybeam::LogPanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run.</source>
        <translation>Kopiert den Befehl, der diesen Lauf wiederholt.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Select a run to see the command that repeats it.</source>
        <translation>Wählen Sie einen Lauf, um den Befehl zu sehen, der ihn wiederholt.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the log, with each run&apos;s command.</source>
        <translation>Speichert das Protokoll mit dem Befehl jedes Laufs.</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line.</source>
        <translation>Diese Parameter sind zu lang für eine Befehlszeile.</translation>
    </message>
    <message>
        <source>Save Log</source>
        <translation>Protokoll speichern</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
</context>
<context>
    <name>skybeam::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>%1 – Skybeam</source>
        <translation>%1 – Skybeam</translation>
    </message>
    <message>
        <source>Skybeam projects (*.skybeam)</source>
        <translation>Skybeam-Projekte (*.skybeam)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Runs that have not ended will be stopped. Their cards keep their parameters.</source>
        <translation>Noch nicht beendete Läufe werden gestoppt. Ihre Karten behalten ihre Parameter.</translation>
    </message>
    <message>
        <source>Keep Both Open</source>
        <translation>Beide offen lassen</translation>
    </message>
    <message>
        <source>Skybeam did not end normally last time. File &gt; Recover Unsaved Work brings that work back.</source>
        <translation>Skybeam wurde zuletzt nicht normal beendet. Datei &gt; Ungespeicherte Arbeit wiederherstellen holt diese Arbeit zurück.</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>Wiederhergestellte Arbeit</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Präsentation</translation>
    </message>
    <message>
        <source>&amp;Next View</source>
        <translation>&amp;Nächste Ansicht</translation>
    </message>
    <message>
        <source>P&amp;revious View</source>
        <translation>&amp;Vorherige Ansicht</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>R&amp;uns and Log</source>
        <translation>Lä&amp;ufe und Protokoll</translation>
    </message>
    <message>
        <source>&amp;Go to the Next Pane</source>
        <translation>Zum nächsten &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Maximise the View</source>
        <translation>Ansicht &amp;maximieren</translation>
    </message>
    <message>
        <source>&amp;Closed Views</source>
        <translation>Ges&amp;chlossene Ansichten</translation>
    </message>
    <message>
        <source>La&amp;youts</source>
        <translation>Au&amp;fteilungen</translation>
    </message>
    <message>
        <source>Arrange “%1”</source>
        <translation>„%1“ anordnen</translation>
    </message>
    <message>
        <source>R&amp;eset the Layout</source>
        <translation>Aufteilung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Save This Layout…</source>
        <translation>Diese Aufteilung &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>Aufteilung speichern</translation>
    </message>
    <message>
        <source>The layout&apos;s name:</source>
        <translation>Name der Aufteilung:</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>Ungespeicherte Arbeit &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find a Parameter</source>
        <translation>Parameter &amp;suchen</translation>
    </message>
    <message>
        <source>Reset to &amp;Default</source>
        <translation>Auf Standard &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>First click in the field to reset.</source>
        <translation>Klicken Sie zuerst in das Feld, das Sie zurücksetzen möchten.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation>In neuem &amp;Tab öffnen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Copy as &amp;Command</source>
        <translation>Als &amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Python</source>
        <translation>Als &amp;Python kopieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Next D&amp;ocument</source>
        <translation>Nächstes D&amp;okument</translation>
    </message>
    <message>
        <source>The language changes when Skybeam next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Skybeam.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Anzeige</translation>
    </message>
    <message>
        <source>CUDA-GL interop where possible</source>
        <translation>CUDA-GL-Interop, wo möglich</translation>
    </message>
    <message>
        <source>Host upload</source>
        <translation>Host-Upload</translation>
    </message>
    <message>
        <source>No OpenGL</source>
        <translation>Kein OpenGL</translation>
    </message>
    <message>
        <source>&amp;Benchmarks</source>
        <translation>&amp;Benchmarks</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>&amp;Keep This Result</source>
        <translation>Dieses Ergebnis &amp;merken</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>&amp;Parameterreihe…</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Parameter Reference</source>
        <translation>&amp;Parameterreferenz</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Skybeam</source>
        <translation>Über &amp;Skybeam</translation>
    </message>
    <message>
        <source>Skybeam %1

Asteroid shapes, X-ray beamlines, radio images and star fields.

Free software under the GNU General Public License, version 3 or later. The German and Chinese texts are model-translated.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Skybeam %1

Asteroidenformen, Röntgen-Beamlines, Radiobilder und Sternfelder.

Freie Software unter der GNU General Public License, Version 3 oder neuer. Die deutschen und chinesischen Texte wurden von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>About Skybeam</source>
        <translation>Über Skybeam</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>Ein anderes Fenster oder Programm hat „%1“ geändert, seit die Datei hier geöffnet oder gespeichert wurde. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line. Save the project, and the command will name it.</source>
        <translation>Diese Parameter sind zu lang für eine Befehlszeile. Speichern Sie das Projekt; der Befehl nennt es dann.</translation>
    </message>
    <message>
        <source>Save and Copy</source>
        <translation>Speichern und kopieren</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>This is the project that made %1.</source>
        <translation>Dies ist das Projekt, das %1 erzeugt hat.</translation>
    </message>
    <message>
        <source>Open as Data</source>
        <translation>Als Daten öffnen</translation>
    </message>
    <message>
        <source>A file is still being saved. Let that finish, or press Stop, before you close the window.</source>
        <translation>Eine Datei wird noch gespeichert. Warten Sie darauf oder drücken Sie Stopp, bevor Sie das Fenster schließen.</translation>
    </message>
    <message>
        <source>&amp;Optimise…</source>
        <translation>&amp;Optimieren…</translation>
    </message>
    <message>
        <source>&amp;Tolerances…</source>
        <translation>&amp;Toleranzen…</translation>
    </message>
</context>
<context>
    <name>skybeam::MeasuringPanel</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Measure: %1</source>
        <translation>Messen: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::MovieDialog</name>
    <message>
        <source>Steps in equal ratios</source>
        <translation>Geometrische Schritte</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Movie of “%1”</source>
        <translation>Film von „%1“</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>One full turn</source>
        <translation>Eine volle Umdrehung</translation>
    </message>
    <message>
        <source>A scan of a parameter</source>
        <translation>Scan eines Parameters</translation>
    </message>
    <message>
        <source>A job as it runs</source>
        <translation>Verlauf eines Jobs</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>%1, at each value</source>
        <translation>%1, bei jedem Wert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>skybeam::MovieMaker</name>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
</context>
<context>
    <name>skybeam::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>More warnings, in the tool tip: %1</source>
        <translation>Weitere Warnungen im Tooltip: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::PageLayout</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Show or hide the shelf of runs and the log (Ctrl+L).</source>
        <translation>Blendet die Ablage der Läufe und das Protokoll ein oder aus (Strg+L).</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>End Presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>Läufe (%1)</translation>
    </message>
</context>
<context>
    <name>skybeam::PageResults</name>
    <message>
        <source>Unfinished: the rest goes to the run&apos;s card.</source>
        <translation>Unfertig: Der Rest kommt auf die Karte des Laufs.</translation>
    </message>
    <message>
        <source>Unfinished: the job was stopped.</source>
        <translation>Unvollendet: Der Job wurde gestoppt.</translation>
    </message>
    <message>
        <source>Unfinished: stopped at %1%.</source>
        <translation>Unvollendet: bei %1 % gestoppt.</translation>
    </message>
    <message>
        <source>Older result: the parameters have changed.</source>
        <translation>Älteres Ergebnis: Die Parameter wurden geändert.</translation>
    </message>
</context>
<context>
    <name>skybeam::Panes</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>The view that has all the room</source>
        <translation>Die Ansicht, die den ganzen Platz hat</translation>
    </message>
    <message>
        <source>All Views</source>
        <translation>Alle Ansichten</translation>
    </message>
    <message>
        <source>Show the other views again (Ctrl+M).</source>
        <translation>Zeigt die anderen Ansichten wieder (Strg+M).</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Maximieren</translation>
    </message>
    <message>
        <source>Split Off to the Right</source>
        <translation>Nach rechts abteilen</translation>
    </message>
    <message>
        <source>Split Off Below</source>
        <translation>Nach unten abteilen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>skybeam::ParameterForm</name>
    <message>
        <source>No parameter has these words in its name or its help.</source>
        <translation>Kein Parameter enthält diese Wörter in seinem Namen oder seiner Hilfe.</translation>
    </message>
    <message>
        <source>Find a parameter</source>
        <translation>Parameter suchen</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Reset to the Opened Value (%1)</source>
        <translation>Auf geöffneten Wert zurücksetzen (%1)</translation>
    </message>
    <message>
        <source>Reset to Default (%1)</source>
        <translation>Auf Standard zurücksetzen (%1)</translation>
    </message>
    <message>
        <source>Copy the Name %1</source>
        <translation>Namen %1 kopieren</translation>
    </message>
</context>
<context>
    <name>skybeam::PinBar</name>
    <message>
        <source>Comparison with the pinned result</source>
        <translation>Vergleich mit dem angehefteten Ergebnis</translation>
    </message>
    <message>
        <source>Present only</source>
        <translation>Nur aktuell</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin this result</source>
        <translation>Dieses Ergebnis anheften</translation>
    </message>
    <message>
        <source>Let go of the pinned result (U)</source>
        <translation>Das angeheftete Ergebnis lösen (U)</translation>
    </message>
    <message>
        <source>Pin this result, to compare the next one with it (P)</source>
        <translation>Dieses Ergebnis anheften, um das nächste damit zu vergleichen (P)</translation>
    </message>
</context>
<context>
    <name>skybeam::PlotView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>Horizontale Achse logarithmisch</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>Vertikale Achse logarithmisch</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
</context>
<context>
    <name>skybeam::QuestionForm</name>
    <message>
        <source>An equation goes between dollar signs, in TeX, and one on a line of its own between two on each side.</source>
        <translation>Eine Formel steht in TeX zwischen Dollarzeichen, eine auf eigener Zeile zwischen je zweien.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>Die Antworten, eine je Zeile</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Art der Frage</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Keine Frage</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Eine Auswahl</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A goal to reach with the controls</source>
        <translation>Ein Ziel, das mit den Reglern zu erreichen ist</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>such as 2 or 10%</source>
        <translation>etwa 2 oder 10%</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>Richtige Zahl</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Key figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>skybeam::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::RegionEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
</context>
<context>
    <name>skybeam::RegionsPage</name>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Its pixels count in no other region.</source>
        <translation>Ihre Pixel zählen in keiner anderen Region.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Its mean is taken off the other regions, for their net flux.</source>
        <translation>Ihr Mittelwert wird von den anderen Regionen abgezogen, für deren Nettofluss.</translation>
    </message>
    <message>
        <source>Fit a Gaussian</source>
        <translation>Gauß-Anpassung</translation>
    </message>
    <message>
        <source>Fits a Gaussian on a flat background, and draws its half maximum.</source>
        <translation>Passt eine Gaußfunktion auf flachem Hintergrund an und zeichnet ihr halbes Maximum.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Open and save regions in the format of DS9.</source>
        <translation>Regionen im Format von DS9 öffnen und speichern.</translation>
    </message>
    <message>
        <source>Open Regions…</source>
        <translation>Regionen öffnen…</translation>
    </message>
    <message>
        <source>Save Regions…</source>
        <translation>Regionen speichern…</translation>
    </message>
    <message>
        <source>Save Regions</source>
        <translation>Regionen speichern</translation>
    </message>
    <message>
        <source>Regions of DS9 (*.reg)</source>
        <translation>Regionen von DS9 (*.reg)</translation>
    </message>
    <message>
        <source>Save Measurements…</source>
        <translation>Messwerte speichern…</translation>
    </message>
    <message>
        <source>Copy the Numbers</source>
        <translation>Zahlen kopieren</translation>
    </message>
    <message>
        <source>Delete All Regions</source>
        <translation>Alle Regionen löschen</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Choose a shape, and draw it on any picture.</source>
        <translation>Wählen Sie eine Form und zeichnen Sie sie auf ein Bild.</translation>
    </message>
    <message>
        <source>Click each corner, and the last one twice.</source>
        <translation>Klicken Sie auf jede Ecke, auf die letzte zweimal.</translation>
    </message>
    <message>
        <source>Click on a picture.</source>
        <translation>Klicken Sie auf ein Bild.</translation>
    </message>
    <message>
        <source>Drag on a picture, from the centre outwards.</source>
        <translation>Ziehen Sie auf einem Bild, von der Mitte nach außen.</translation>
    </message>
    <message>
        <source>Drag on a picture.</source>
        <translation>Ziehen Sie auf einem Bild.</translation>
    </message>
    <message>
        <source>Open Regions</source>
        <translation>Regionen öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 of the regions have no place on this picture.</source>
        <translation>%1 der Regionen haben auf diesem Bild keinen Ort.</translation>
    </message>
    <message>
        <source>Save Measurements</source>
        <translation>Messwerte speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No regions yet</source>
        <translation>Noch keine Regionen</translation>
    </message>
    <message>
        <source>Choose a region</source>
        <translation>Region wählen</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
</context>
<context>
    <name>skybeam::ReportMaker</name>
    <message>
        <source>What to cite</source>
        <translation>Was zu zitieren ist</translation>
    </message>
    <message>
        <source>A report of “%1”, made by Skybeam %2 on %3.</source>
        <translation>Ein Bericht über „%1“, erstellt von Skybeam %2 am %3.</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Unfinished: the job was stopped.</source>
        <translation>Unvollendet: Der Job wurde gestoppt.</translation>
    </message>
    <message>
        <source>These views are older than the parameters, and are left out: %1</source>
        <translation>Diese Ansichten sind älter als die Parameter und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Es gab keine.</translation>
    </message>
    <message>
        <source>%1 more rows are left out.</source>
        <translation>%1 weitere Zeilen werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>%1… (the record has all of it)</source>
        <translation>%1… (das Protokoll enthält alles)</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Eingabedateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Prüfsumme</translation>
    </message>
</context>
<context>
    <name>skybeam::RunCard</name>
    <message>
        <source>version %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Parameters that differ</source>
        <translation>Parameter, die sich unterscheiden</translation>
    </message>
    <message>
        <source>Values that the runs found</source>
        <translation>Von den Läufen gefundene Werte</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>running, %1%</source>
        <translation>läuft, %1 %</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>stopped at %1%</source>
        <translation>gestoppt bei %1 %</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>gemerkt</translation>
    </message>
    <message>
        <source>done in %1 s</source>
        <translation>fertig in %1 s</translation>
    </message>
    <message>
        <source>The same parameters as run %1</source>
        <translation>Dieselben Parameter wie Lauf %1</translation>
    </message>
    <message>
        <source>Since run %1:</source>
        <translation>Seit Lauf %1:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1, least</source>
        <translation>%1, Minimum</translation>
    </message>
    <message>
        <source>%1, greatest</source>
        <translation>%1, Maximum</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Skybeam projects (*.skybeam)</source>
        <translation>Skybeam-Projekte (*.skybeam)</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line.</source>
        <translation>Diese Parameter sind zu lang für eine Befehlszeile.</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line. Save them as a project, and the command will name it.</source>
        <translation>Diese Parameter sind zu lang für eine Befehlszeile. Speichern Sie sie als Projekt, dann nennt der Befehl dieses.</translation>
    </message>
    <message>
        <source>Save and Copy</source>
        <translation>Speichern und kopieren</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 %2, was %3</source>
        <translation>%1 %2, vorher %3</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>skybeam::RunComparison</name>
    <message>
        <source>Figures and parameters</source>
        <translation>Kennzahlen und Parameter</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>The view in which the runs are shown</source>
        <translation>Die Ansicht, in der die Läufe gezeigt werden</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The run that is shown</source>
        <translation>Der gezeigte Lauf</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>The run that is subtracted</source>
        <translation>Der Lauf, der abgezogen wird</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1 Runs Compared</source>
        <translation>%1 Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Ein Lauf</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Unnamed curves</source>
        <translation>Unbenannte Kurven</translation>
    </message>
    <message>
        <source>These runs have other axes, and are left out: %1</source>
        <translation>Diese Läufe haben andere Achsen und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
</context>
<context>
    <name>skybeam::RunQueue</name>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Run %1 goes on in the background</source>
        <translation>Lauf %1 geht im Hintergrund weiter</translation>
    </message>
    <message>
        <source>Run %1 goes on in the background, at %2%</source>
        <translation>Lauf %1 geht im Hintergrund weiter, bei %2 %</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 in der Warteschlange</translation>
    </message>
</context>
<context>
    <name>skybeam::RunShelf</name>
    <message>
        <source>unknown, since that run is damaged</source>
        <translation>unbekannt, da jener Lauf beschädigt ist</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>The card of run %1 is not whole: %2</source>
        <translation>Die Karte von Lauf %1 ist unvollständig: %2</translation>
    </message>
</context>
<context>
    <name>skybeam::SceneForm</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take the page&apos;s parameters and the look of its views, as they are now.</source>
        <translation>Die Parameter der Seite und das Aussehen ihrer Ansichten so übernehmen, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Open this scene on the page, to change it and record it again.</source>
        <translation>Diese Szene auf der Seite öffnen, um sie zu ändern und neu aufzunehmen.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Job to run</source>
        <translation>Job ausführen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Record Again</source>
        <translation>Neu aufnehmen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Make the change on the page, and record it as the result. Without one, the page stays as it is.</source>
        <translation>Nehmen Sie die Änderung auf der Seite vor und nehmen Sie sie als Ergebnis auf. Ohne Ergebnis bleibt die Seite, wie sie ist.</translation>
    </message>
    <message>
        <source>This scene builds on the job before it. Try shows it.</source>
        <translation>Diese Szene baut auf dem Job davor auf. „Testen“ zeigt sie.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>skybeam::SceneView</name>
    <message>
        <source>The arrow keys turn the scene, and with Shift they pan it. Plus and minus zoom, Home resets the view, and M opens the menu.</source>
        <translation>Die Pfeiltasten drehen die Szene, mit Umschalt verschieben sie sie. Plus und Minus zoomen, Pos1 setzt die Ansicht zurück, und M öffnet das Menü.</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL. %1 Its menu still exports figures and movies.</source>
        <translation>Die 3D-Ansicht braucht OpenGL. %1 Über ihr Menü lassen sich trotzdem Abbildungen und Filme exportieren.</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
</context>
<context>
    <name>skybeam::ShelfPanel</name>
    <message>
        <source>Restore</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Select several cards with Ctrl or Shift to compare them.</source>
        <translation>Wählen Sie mit Strg oder Umschalt mehrere Karten, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Add a card for what the views show now (Ctrl+K).</source>
        <translation>Legt eine Karte für das an, was die Ansichten gerade zeigen (Strg+K).</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>More for the selected cards</source>
        <translation>Weiteres für die gewählten Karten</translation>
    </message>
    <message>
        <source>Copy the Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Save the Study&apos;s Table…</source>
        <translation>Tabelle der Studie speichern…</translation>
    </message>
    <message>
        <source>Select All Cards</source>
        <translation>Alle Karten auswählen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop these runs, or take them out of the queue.</source>
        <translation>Stoppt diese Läufe oder nimmt sie aus der Warteschlange.</translation>
    </message>
    <message>
        <source>Bring this run&apos;s parameters and results back into the page.</source>
        <translation>Holt die Parameter und Ergebnisse dieses Laufs auf die Seite zurück.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Delete the card “%1” with its results?</source>
        <translation>Die Karte „%1“ mit ihren Ergebnissen löschen?</translation>
    </message>
    <message>
        <source>Delete these %1 cards with their results?</source>
        <translation>Diese %1 Karten mit ihren Ergebnissen löschen?</translation>
    </message>
    <message>
        <source>Delete Runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>skybeam::SidePictures</name>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
</context>
<context>
    <name>skybeam::StudyDialog</name>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>The command that is run at each point</source>
        <translation>Der Befehl, der an jedem Punkt ausgeführt wird</translation>
    </message>
    <message>
        <source>Add a Parameter</source>
        <translation>Weiterer Parameter</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Letzten entfernen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Use the Best Values</source>
        <translation>Beste Werte übernehmen</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterreihe</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>Toleranzen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Choose the parameters, their bounds and the number above, and press Run.</source>
        <translation>Wählen Sie die Parameter, ihre Grenzen und oben die Zahl, und starten Sie.</translation>
    </message>
    <message>
        <source>Choose a parameter and its range, and press Run.</source>
        <translation>Wählen Sie einen Parameter und seinen Bereich und drücken Sie „Starten“.</translation>
    </message>
    <message>
        <source>Job: %1</source>
        <translation>Job: %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Older result: the parameters have changed.</source>
        <translation>Älteres Ergebnis: Die Parameter wurden geändert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::StudyOutcome</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>The best %1 is %2, at:</source>
        <translation>Der beste Wert von %1 ist %2, bei:</translation>
    </message>
    <message>
        <source>%1 has the mean %2 and the standard deviation %3.</source>
        <translation>%1 hat den Mittelwert %2 und die Standardabweichung %3.</translation>
    </message>
    <message>
        <source>%1 gives %2% of the variance.</source>
        <translation>%1 trägt %2 % der Varianz bei.</translation>
    </message>
</context>
<context>
    <name>skybeam::SummaryDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Answers in %1</source>
        <translation>Antworten in %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>Nach Frage</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>Nach Person</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>%1 (handed in: %2)</source>
        <translation>%1 (abgegeben: %2)</translation>
    </message>
    <message>
        <source>Files to check (%1)</source>
        <translation>Zu prüfende Dateien (%1)</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Richtig: %1 von %2</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>Keine Antwort: %1</translation>
    </message>
    <message>
        <source>Counts as right: %1</source>
        <translation>Gilt als richtig: %1</translation>
    </message>
    <message>
        <source>Median: %1</source>
        <translation>Median: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>skybeam::TableStrip</name>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Correct the columns over a preview of the table.</source>
        <translation>Die Spalten anhand einer Vorschau der Tabelle berichtigen.</translation>
    </message>
</context>
<context>
    <name>skybeam::TableView</name>
    <message>
        <source>The first %1 of %2 rows</source>
        <translation>Die ersten %1 von %2 Zeilen</translation>
    </message>
</context>
<context>
    <name>skybeam::View</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options (M)</source>
        <translation>Optionen (M)</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and Home shows everything. Shift with the arrow keys moves a pointer, Enter clicks, and Space begins and ends a drag. P pins the result, and M opens the menu.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, und Pos1 zeigt alles. Die Pfeiltasten mit Umschalt bewegen einen Zeiger, die Eingabetaste klickt, und die Leertaste beginnt und beendet das Ziehen. P heftet das Ergebnis an, und M öffnet das Menü.</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Pin this result</source>
        <translation>Dieses Ergebnis anheften</translation>
    </message>
    <message>
        <source>Compare with the pinned result</source>
        <translation>Mit dem angehefteten Ergebnis vergleichen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>One column (88 mm)</source>
        <translation>Einspaltig (88 mm)</translation>
    </message>
    <message>
        <source>Medium (120 mm)</source>
        <translation>Mittel (120 mm)</translation>
    </message>
    <message>
        <source>Two columns (180 mm)</source>
        <translation>Zweispaltig (180 mm)</translation>
    </message>
    <message>
        <source>With the title</source>
        <translation>Mit Titel</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Export a movie…</source>
        <translation>Film exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>skybeam::ViewDocks</name>
    <message>
        <source>Drag here to move</source>
        <translation>Zum Verschieben hier ziehen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close this duplicate.</source>
        <translation>Schließt dieses Duplikat.</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Return the view to its place.</source>
        <translation>Legt die Ansicht an ihren Platz zurück.</translation>
    </message>
</context>
<context>
    <name>skybeam::WorkspacePage</name>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Compute the views again.</source>
        <translation>Die Ansichten neu berechnen.</translation>
    </message>
    <message>
        <source>This project holds a study, which skybeam run carries out. The window shows a single point, and Save keeps the study.</source>
        <translation>Dieses Projekt enthält eine Studie, die skybeam run ausführt. Das Fenster zeigt einen einzelnen Punkt, und beim Speichern bleibt die Studie erhalten.</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Locate the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%1: done in %2 s</source>
        <translation>%1: fertig in %2 s</translation>
    </message>
    <message>
        <source>%1: stopped after %2 s</source>
        <translation>%1: gestoppt nach %2 s</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1: fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: stopped unfinished</source>
        <translation>%1: unvollendet gestoppt</translation>
    </message>
    <message>
        <source>%1: stopped at %2%</source>
        <translation>%1: bei %2 % gestoppt</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Stopped saving %1</source>
        <translation>Speichern von %1 gestoppt</translation>
    </message>
    <message>
        <source>Runs and log</source>
        <translation>Läufe und Protokoll</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>A lesson keeps no cards.</source>
        <translation>Eine Lektion legt keine Karten an.</translation>
    </message>
    <message>
        <source>Press %1; each of its runs gets a card by itself.</source>
        <translation>Drücken Sie „%1“; jeder Lauf davon erhält von selbst eine Karte.</translation>
    </message>
    <message>
        <source>Let the job finish first.</source>
        <translation>Lassen Sie den Job erst fertig werden.</translation>
    </message>
    <message>
        <source>The views are older than the parameters. Mend or undo the last change first.</source>
        <translation>Die Ansichten sind älter als die Parameter. Korrigieren Sie zuerst die letzte Änderung oder machen Sie sie rückgängig.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Kept as run %1</source>
        <translation>Als Lauf %1 gemerkt</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::AsteroidWorkspace</name>
    <message>
        <source>Import Mesh</source>
        <translation>Netz importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Move the free parameters to match the data. Stop keeps the best model so far.</source>
        <translation>Die freien Parameter an die Daten anpassen. „Stopp“ behält das bisher beste Modell.</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>Rekonstruieren</translation>
    </message>
    <message>
        <source>Build a model unattended: a pole search, harmonics, and then vertices.</source>
        <translation>Selbstständig ein Modell erstellen: Polsuche, Harmonische und dann Vertices.</translation>
    </message>
    <message>
        <source>Scan Poles</source>
        <translation>Polsuche</translation>
    </message>
    <message>
        <source>Fit an ellipsoid for poles all over the sky, and for any range of periods in the form, and rank them.</source>
        <translation>Ein Ellipsoid für Pole am ganzen Himmel und für den Periodenbereich im Formular fitten und eine Rangliste aufstellen.</translation>
    </message>
    <message>
        <source>Uncertainties</source>
        <translation>Unsicherheiten</translation>
    </message>
    <message>
        <source>Estimate the formal errors of the free parameters.</source>
        <translation>Die formalen Fehler der freien Parameter schätzen.</translation>
    </message>
    <message>
        <source>Save Model and Observations…</source>
        <translation>Modell und Beobachtungen speichern…</translation>
    </message>
    <message>
        <source>Save Frames and Residuals…</source>
        <translation>Bilder und Residuen speichern…</translation>
    </message>
    <message>
        <source>Save View…</source>
        <translation>Ansicht speichern…</translation>
    </message>
    <message>
        <source>Save Mesh…</source>
        <translation>Netz speichern…</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>STL (*.stl)</source>
        <translation>STL (*.stl)</translation>
    </message>
    <message>
        <source>PLY (*.ply)</source>
        <translation>PLY (*.ply)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Pole scan</source>
        <translation>Polsuche</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielfunktion</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>Reduziertes χ²</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 km</source>
        <translation>%1 × %2 × %3 km</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1 km³</source>
        <translation>%1 km³</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>%1 km²</source>
        <translation>%1 km²</translation>
    </message>
    <message>
        <source>Meshes (*.obj *.wf *.tab *.txt *.stl *.ply)</source>
        <translation>Netze (*.obj *.wf *.tab *.txt *.stl *.ply)</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::FrameViews</name>
    <message>
        <source>reduced χ² %1</source>
        <translation>red. χ² %1</translation>
    </message>
    <message>
        <source>no weight</source>
        <translation>kein Gewicht</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>alle Bilder</translation>
    </message>
    <message>
        <source>drag to change the mask</source>
        <translation>Ziehen ändert die Maske</translation>
    </message>
    <message>
        <source>click to find the source</source>
        <translation>Klick zeigt den Ursprung</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::MomentsTable</name>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Mean diameter</source>
        <translation>Mittlerer Durchmesser</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Equal ellipsoid</source>
        <translation>Äquivalentes Ellipsoid</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Principal moments</source>
        <translation>Hauptträgheitsmomente</translation>
    </message>
    <message>
        <source>Their ratios</source>
        <translation>Ihre Verhältnisse</translation>
    </message>
    <message>
        <source>Principal axis %1</source>
        <translation>Hauptachse %1</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Freiheitsgrade</translation>
    </message>
    <message>
        <source>Penalty %1</source>
        <translation>Strafterm %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ObservationPanel</name>
    <message>
        <source>Observation</source>
        <translation>Beobachtung</translation>
    </message>
    <message>
        <source>The observation that the views show.</source>
        <translation>Die Beobachtung, die die Ansichten zeigen.</translation>
    </message>
    <message>
        <source>Goes through the observations.</source>
        <translation>Blättert durch die Beobachtungen.</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Mask brush</source>
        <translation>Maskenpinsel</translation>
    </message>
    <message>
        <source>What a drag on the frame does to its mask. Zoom in for a finer brush. In the frame, Shift and the arrow keys move a pointer, and Space begins and ends a drag.</source>
        <translation>Was Ziehen im Bild mit dessen Maske macht. Vergrößern Sie für einen feineren Pinsel. Im Bild bewegen die Pfeiltasten mit Umschalt einen Zeiger, und die Leertaste beginnt und beendet das Ziehen.</translation>
    </message>
    <message>
        <source>Shows all images, and their planes of the sky, side by side.</source>
        <translation>Zeigt alle Bilder und ihre Himmelsebenen nebeneinander.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What this observation counts for in χ². At 0 it is left out.</source>
        <translation>Wie stark diese Beobachtung in χ² zählt. Bei 0 bleibt sie unberücksichtigt.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Paint out</source>
        <translation>Abdecken</translation>
    </message>
    <message>
        <source>Paint back</source>
        <translation>Freilegen</translation>
    </message>
    <message>
        <source>Keep a box</source>
        <translation>Box behalten</translation>
    </message>
    <message>
        <source>New from Data…</source>
        <translation>Neu aus Daten…</translation>
    </message>
    <message>
        <source>Makes a par, a mod and an obs file from frames or lightcurves and a Horizons table.</source>
        <translation>Erzeugt eine par-, eine mod- und eine obs-Datei aus Bildern oder Lichtkurven und einer Horizons-Tabelle.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Changes of the shape, the weights and the masks.</source>
        <translation>Änderungen an Form, Gewichten und Masken.</translation>
    </message>
    <message>
        <source>Import Mesh…</source>
        <translation>Netz importieren…</translation>
    </message>
    <message>
        <source>Replaces the shape by an OBJ, PDS or DAMIT mesh, in km.</source>
        <translation>Ersetzt die Form durch ein OBJ-, PDS- oder DAMIT-Netz in km.</translation>
    </message>
    <message>
        <source>Copy Weight to the Set</source>
        <translation>Gewicht auf Datensatz übertragen</translation>
    </message>
    <message>
        <source>Gives every frame of this set the weight of this one.</source>
        <translation>Gibt jedem Bild dieses Datensatzes das Gewicht dieses Bildes.</translation>
    </message>
    <message>
        <source>Copy Mask to the Set</source>
        <translation>Maske auf Datensatz übertragen</translation>
    </message>
    <message>
        <source>Gives every frame of this set and size the mask of this one.</source>
        <translation>Gibt jedem gleich großen Bild dieses Datensatzes die Maske dieses Bildes.</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>Maske löschen</translation>
    </message>
    <message>
        <source>Makes every pixel of this frame count.</source>
        <translation>Lässt jedes Pixel dieses Bildes zählen.</translation>
    </message>
    <message>
        <source>Image, %1</source>
        <translation>Bild, %1</translation>
    </message>
    <message>
        <source>Spectrum, %1</source>
        <translation>Spektrum, %1</translation>
    </message>
    <message>
        <source>Lightcurve, %1</source>
        <translation>Lichtkurve, %1</translation>
    </message>
    <message>
        <source>Optical image, %1</source>
        <translation>Optisches Bild, %1</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ParameterTable</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pol</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Radar albedo</source>
        <translation>Radaralbedo</translation>
    </message>
    <message>
        <source>Optical albedo</source>
        <translation>Optische Albedo</translation>
    </message>
    <message>
        <source>Delay correction</source>
        <translation>Laufzeitkorrektur</translation>
    </message>
    <message>
        <source>Image offsets</source>
        <translation>Bildversatz</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ParameterTree</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Tick a parameter to free it for the fit. Double-click a value, or press Return, to change it.</source>
        <translation>Ein Häkchen gibt einen Parameter für den Fit frei. Einen Wert ändern Sie per Doppelklick oder mit der Eingabetaste.</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::RankingTable</name>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>A click, or Return, takes that pole and period.</source>
        <translation>Ein Klick oder die Eingabetaste übernimmt Pol und Periode.</translation>
    </message>
    <message>
        <source>λ (°)</source>
        <translation>λ (°)</translation>
    </message>
    <message>
        <source>β (°)</source>
        <translation>β (°)</translation>
    </message>
    <message>
        <source>Period (h)</source>
        <translation>Periode (h)</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielfunktion</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ResultViews</name>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Plane of sky</source>
        <translation>Himmelsebene</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Lightcurve</source>
        <translation>Lichtkurve</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Sky and scans</source>
        <translation>Himmel und Suchen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Doppler</source>
        <translation>Doppler</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>The data have no Doppler spectra.</source>
        <translation>Die Daten enthalten keine Doppler-Spektren.</translation>
    </message>
    <message>
        <source>The data have no lightcurves.</source>
        <translation>Die Daten enthalten keine Lichtkurven.</translation>
    </message>
    <message>
        <source>Press Fit to see the objective fall.</source>
        <translation>Drücken Sie „Fit“, um die Zielfunktion fallen zu sehen.</translation>
    </message>
    <message>
        <source>ticked ones are fitted</source>
        <translation>angehakte werden gefittet</translation>
    </message>
    <message>
        <source>click one to try it</source>
        <translation>Klick probiert einen aus</translation>
    </message>
    <message>
        <source>spin axis</source>
        <translation>Rotationsachse</translation>
    </message>
    <message>
        <source>z axis</source>
        <translation>z-Achse</translation>
    </message>
    <message>
        <source>yellow: never observed</source>
        <translation>gelb: nie beobachtet</translation>
    </message>
    <message numerus="yes">
        <source>%n facets</source>
        <translation>
            <numerusform>%n Facette</numerusform>
            <numerusform>%n Facetten</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1°, %2°</source>
        <translation>von %1°, %2°</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>alle Bilder</translation>
    </message>
    <message>
        <source>radar at latitude %1°</source>
        <translation>Radar bei Breite %1°</translation>
    </message>
    <message>
        <source>observer at latitude %1°</source>
        <translation>Beobachter bei Breite %1°</translation>
    </message>
    <message>
        <source>JD − %1</source>
        <translation>JD − %1</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Magnitude</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielfunktion</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>Start bei %1</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>Reduziertes χ²</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ScanViews</name>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Press Scan Poles to compare poles over the whole sky.</source>
        <translation>Drücken Sie „Polsuche“, um Pole am ganzen Himmel zu vergleichen.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>Reduziertes χ²</translation>
    </message>
    <message>
        <source>Give the shortest and the longest period in the form, and press Scan Poles.</source>
        <translation>Geben Sie im Formular die kürzeste und die längste Periode an und drücken Sie „Polsuche“.</translation>
    </message>
    <message>
        <source>best %1°, %2°; click to try</source>
        <translation>bester: %1°, %2°; Klick testet</translation>
    </message>
    <message>
        <source>best %1 h; click to try</source>
        <translation>beste: %1 h; Klick testet</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::StartDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Create in a Folder…</source>
        <translation>In Ordner anlegen…</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>Neu aus Daten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a folder for the new files</source>
        <translation>Ordner für die neuen Dateien wählen</translation>
    </message>
    <message>
        <source>Add or drop radar frames, optical images or lightcurves (DAMIT, ALCDEF, or date, magnitude and error), and a saved Horizons observer table with the quantities 1 and 20. DAMIT&apos;s files need no table.</source>
        <translation>Fügen Sie Radarbilder, optische Bilder oder Lichtkurven (DAMIT, ALCDEF oder Datum, Magnitude und Fehler) hinzu oder ziehen Sie sie hierher, dazu eine gespeicherte Horizons-Beobachtertabelle mit den Größen 1 und 20. DAMIT-Dateien brauchen keine Tabelle.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>sdev (km²)</source>
        <translation>sdev (km²)</translation>
    </message>
    <message>
        <source>COM row</source>
        <translation>COM-Zeile</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Radaraufnahme</translation>
    </message>
    <message>
        <source>DAMIT curves</source>
        <translation>DAMIT-Kurven</translation>
    </message>
    <message>
        <source>ALCDEF curves</source>
        <translation>ALCDEF-Kurven</translation>
    </message>
    <message>
        <source>Lightcurves</source>
        <translation>Lichtkurven</translation>
    </message>
    <message>
        <source>Ephemeris</source>
        <translation>Ephemeride</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Correct the columns over a preview of the table.</source>
        <translation>Die Spalten anhand einer Vorschau der Tabelle berichtigen.</translation>
    </message>
    <message>
        <source>The columns are not understood.</source>
        <translation>Die Spalten werden nicht verstanden.</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamPlots</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Caustic</source>
        <translation>Kaustik</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Footprint</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>What is plotted against the place along the surface</source>
        <translation>Was über dem Ort entlang der Oberfläche aufgetragen wird</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The parameter of the selected item to scan</source>
        <translation>Der zu scannende Parameter des gewählten Eintrags</translation>
    </message>
    <message>
        <source>What is plotted of each point&apos;s beam</source>
        <translation>Was vom Strahl an jedem Punkt aufgetragen wird</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>FWHM</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>After element</source>
        <translation>Nach Element</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Verbleibend</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Absorbiert</translation>
    </message>
    <message>
        <source>Absolute power needs a bending magnet, a wiggler, a computed undulator or a typed flux.</source>
        <translation>Die absolute Leistung erfordert einen Ablenkmagneten, einen Wiggler, einen berechneten Undulator oder einen eingegebenen Fluss.</translation>
    </message>
    <message>
        <source>%1 takes most: %2 W of the white beam</source>
        <translation>%1 nimmt am meisten auf: %2 W des weißen Strahls</translation>
    </message>
    <message>
        <source>%1 takes most: %2 W of the traced band</source>
        <translation>%1 nimmt am meisten auf: %2 W des verfolgten Bandes</translation>
    </message>
    <message>
        <source>No ray meets a surface.</source>
        <translation>Kein Strahl trifft eine Oberfläche.</translation>
    </message>
    <message>
        <source>Choose a parameter above, and press Scan.</source>
        <translation>Wählen Sie oben einen Parameter und drücken Sie „Scan“.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Show the beam where it is smallest</source>
        <translation>Den Strahl dort zeigen, wo er am kleinsten ist</translation>
    </message>
    <message>
        <source>The smallest spot</source>
        <translation>Kleinster Fleck</translation>
    </message>
    <message>
        <source>The focus in x</source>
        <translation>Fokus in x</translation>
    </message>
    <message>
        <source>The focus in z</source>
        <translation>Fokus in z</translation>
    </message>
    <message>
        <source>The image plane</source>
        <translation>Bildebene</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>Anteil am Maximum</translation>
    </message>
    <message>
        <source>Along the beam</source>
        <translation>Entlang des Strahls</translation>
    </message>
    <message>
        <source>rms size</source>
        <translation>rms-Größe</translation>
    </message>
    <message>
        <source>x focuses at %1, z at %2</source>
        <translation>x-Fokus bei %1, z bei %2</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>%1 stops most: %2 % of the rays</source>
        <translation>%1 stoppt am meisten: %2 % der Strahlen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste Fläche</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite Fläche</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Entlang der Oberfläche</translation>
    </message>
    <message>
        <source>Grazing angle</source>
        <translation>Glanzwinkel</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>%1, %2 ± %3 mrad</source>
        <translation>%1, %2 ± %3 mrad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>rms band</source>
        <translation>rms-Bandbreite</translation>
    </message>
    <message>
        <source>FWHM, in the image&apos;s units</source>
        <translation>FWHM, in Einheiten des Bildes</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamViews</name>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Diffraction</source>
        <translation>Beugung</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Where the beam is shown and measured</source>
        <translation>Wo der Strahl gezeigt und gemessen wird</translation>
    </message>
    <message>
        <source>not to scale; lost rays are red</source>
        <translation>nicht maßstäblich; verlorene Strahlen rot</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>At the source</source>
        <translation>An der Quelle</translation>
    </message>
    <message>
        <source>After %1  %2</source>
        <translation>Nach %1  %2</translation>
    </message>
    <message>
        <source>%1 rays</source>
        <translation>%1 Strahlen</translation>
    </message>
    <message>
        <source>%1 further, %2</source>
        <translation>%1 weiter, %2</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>speckle of random phases</source>
        <translation>Speckle zufälliger Phasen</translation>
    </message>
    <message>
        <source>fast method</source>
        <translation>schnelle Methode</translation>
    </message>
    <message>
        <source>direct sum</source>
        <translation>direkte Summe</translation>
    </message>
    <message>
        <source>point source, at %1, %2</source>
        <translation>Punktquelle, bei %1, %2</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>bei %1, %2</translation>
    </message>
    <message>
        <source>rays; waves would add %1 %</source>
        <translation>Strahlen; Wellen ergäben %1 % mehr</translation>
    </message>
    <message>
        <source>%1, %2 % coherent</source>
        <translation>%1, %2 % kohärent</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>No beam arrives here.</source>
        <translation>Hier kommt kein Strahl an.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>H %1 × V %2</source>
        <translation>H %1 × V %2</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>FWHM</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>rms</source>
        <translation>rms</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>%1 photons/s</source>
        <translation>%1 Photonen/s</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 ± %2 eV</source>
        <translation>%1 ± %2 eV</translation>
    </message>
    <message>
        <source>Good rays</source>
        <translation>Gültige Strahlen</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamlineWorkspace</name>
    <message>
        <source>Trace</source>
        <translation>Raytracing</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Traces the beamline for each value of the parameter named under Scan.</source>
        <translation>Rechnet die Beamline für jeden Wert des unter „Scan“ genannten Parameters durch.</translation>
    </message>
    <message>
        <source>Save SHADOW Files…</source>
        <translation>SHADOW-Dateien speichern…</translation>
    </message>
    <message>
        <source>Save Diffraction…</source>
        <translation>Beugungsbild speichern…</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS-Bild (*.fits)</translation>
    </message>
    <message>
        <source>EDF image (*.edf)</source>
        <translation>EDF-Bild (*.edf)</translation>
    </message>
    <message>
        <source>Table (*.txt)</source>
        <translation>Tabelle (*.txt)</translation>
    </message>
    <message>
        <source>Save shadow4 Script…</source>
        <translation>shadow4-Skript speichern…</translation>
    </message>
    <message>
        <source>Python script (*.py)</source>
        <translation>Python-Skript (*.py)</translation>
    </message>
    <message>
        <source>Save Scan…</source>
        <translation>Scan speichern…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>This view is switched off under Diffraction.</source>
        <translation>Diese Ansicht ist unter Beugung ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BenchView</name>
    <message>
        <source>From the source</source>
        <translation>Ab der Quelle</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1 at %2 m, %3 mm; beam ±2σ × %4</source>
        <translation>%1 bei %2 m, %3 mm; Strahl ±2σ × %4</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::ElementList</name>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>The branch that is traced. What it shares with others is in italics.</source>
        <translation>Der Zweig, der berechnet wird. Was er mit anderen teilt, steht kursiv.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>The form below edits the selected item. Untick an element, or press Space, to take it out of the beam.</source>
        <translation>Das Formular unten bearbeitet den gewählten Eintrag. Entfernen Sie das Häkchen eines Elements oder drücken Sie die Leertaste, um es aus dem Strahl zu nehmen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add an element after this one</source>
        <translation>Ein Element nach diesem einfügen</translation>
    </message>
    <message>
        <source>Toroidal mirror</source>
        <translation>Toroidspiegel</translation>
    </message>
    <message>
        <source>Bent mirror</source>
        <translation>Biegespiegel</translation>
    </message>
    <message>
        <source>Plane mirror</source>
        <translation>Planspiegel</translation>
    </message>
    <message>
        <source>A branch from here</source>
        <translation>Ein Zweig ab hier</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Put a copy after this element</source>
        <translation>Eine Kopie nach diesem Element einfügen</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Make this element image the source, or the last focus, onto a later place</source>
        <translation>Mit diesem Element die Quelle oder den letzten Fokus auf einen späteren Ort abbilden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>On %1  %2</source>
        <translation>Auf %1  %2</translation>
    </message>
    <message>
        <source>Remove this element</source>
        <translation>Dieses Element entfernen</translation>
    </message>
    <message>
        <source>Move it towards the source</source>
        <translation>Zur Quelle hin verschieben</translation>
    </message>
    <message>
        <source>Move it away from the source</source>
        <translation>Von der Quelle weg verschieben</translation>
    </message>
    <message>
        <source>Rename or remove this branch</source>
        <translation>Diesen Zweig umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Hauptzweig</translation>
    </message>
    <message>
        <source>Rename the Branch</source>
        <translation>Zweig umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>skybeam::images::ImagesWorkspace</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Spektren</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Steps through the planes of a cube.</source>
        <translation>Geht durch die Ebenen eines Kubus.</translation>
    </message>
    <message>
        <source>Open a FITS image or cube, or drop it here.</source>
        <translation>Öffnen Sie ein FITS-Bild oder einen Kubus, oder ziehen Sie die Datei hierher.</translation>
    </message>
    <message>
        <source>Choose a second image, and its contours are laid over the first.</source>
        <translation>Wählen Sie ein zweites Bild, dann werden seine Konturen über das erste gelegt.</translation>
    </message>
    <message>
        <source>Draw a region on a cube to see its spectrum.</source>
        <translation>Zeichnen Sie eine Region auf einen Kubus, um ihr Spektrum zu sehen.</translation>
    </message>
    <message>
        <source>Draw a cut to see the values along it.</source>
        <translation>Zeichnen Sie einen Schnitt, um die Werte entlang der Linie zu sehen.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Regions, cuts, contours and colour limits (R)</source>
        <translation>Regionen, Schnitte, Konturen und Farbgrenzen (R)</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ArrayView</name>
    <message>
        <source>Antennas</source>
        <translation>Antennen</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Antennas can be moved in a simulated observation.</source>
        <translation>In einer simulierten Beobachtung lassen sich Antennen verschieben.</translation>
    </message>
    <message>
        <source>drag one to move it</source>
        <translation>zum Verschieben ziehen</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::BoxPicker</name>
    <message>
        <source>Shift-drag to flag</source>
        <translation>Umschalt+Ziehen flaggt</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ComponentEditor</name>
    <message>
        <source>click to add a component, and drag to shape it</source>
        <translation>Klicken fügt eine Komponente hinzu, Ziehen formt sie</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::Controls</name>
    <message>
        <source>Clear boxes</source>
        <translation>Boxen löschen</translation>
    </message>
    <message>
        <source>Let CLEAN look everywhere again.</source>
        <translation>CLEAN wieder überall suchen lassen.</translation>
    </message>
    <message>
        <source>Time elapsed</source>
        <translation>Verstrichene Zeit</translation>
    </message>
    <message>
        <source>The share of the observation that has elapsed.</source>
        <translation>Der Anteil der Beobachtung, der verstrichen ist.</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>Briggs weighting, from nearly uniform to nearly natural.</source>
        <translation>Briggs-Gewichtung, von fast uniform bis fast natürlich.</translation>
    </message>
    <message>
        <source>Draw boxes</source>
        <translation>Boxen ziehen</translation>
    </message>
    <message>
        <source>Drag on an image to say where CLEAN may look.</source>
        <translation>Ziehen Sie in einem Bild, um festzulegen, wo CLEAN suchen darf.</translation>
    </message>
    <message>
        <source>Propose size and cell</source>
        <translation>Größe und Zelle vorschlagen</translation>
    </message>
    <message>
        <source>Choose the image&apos;s size and cell from the baselines.</source>
        <translation>Bildgröße und Zelle aus den Basislinien bestimmen.</translation>
    </message>
    <message>
        <source>Turn the Earth</source>
        <translation>Erde drehen</translation>
    </message>
    <message>
        <source>Replay the observation, and watch the uv plane fill.</source>
        <translation>Die Beobachtung abspielen und zusehen, wie sich die uv-Ebene füllt.</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::KernelView</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Share of the largest w</source>
        <translation>Anteil am größten w</translation>
    </message>
    <message>
        <source>The w of the W-projection kernel, from 0 to the largest in the data.</source>
        <translation>Das w des W-Projektions-Kernels, von 0 bis zum größten in den Daten.</translation>
    </message>
    <message>
        <source>The kernel&apos;s w</source>
        <translation>w des Kernels</translation>
    </message>
    <message>
        <source>Type any w.</source>
        <translation>Geben Sie ein beliebiges w ein.</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::PanelGestures</name>
    <message>
        <source>at the pixel %1, %2</source>
        <translation>am Pixel %1, %2</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::RadioWorkspace</name>
    <message>
        <source>Imaging</source>
        <translation>Bildsynthese</translation>
    </message>
    <message>
        <source>Imaging and CLEAN</source>
        <translation>Bildsynthese und CLEAN</translation>
    </message>
    <message>
        <source>CLEAN</source>
        <translation>CLEAN</translation>
    </message>
    <message>
        <source>Make the image, and remove the dirty beam&apos;s sidelobes from it.</source>
        <translation>Das Bild berechnen und die Nebenkeulen des Dirty Beam daraus entfernen.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Measure the time and the error of each HEC shader on these data.</source>
        <translation>Zeit und Fehler jedes HEC-Shaders an diesen Daten messen.</translation>
    </message>
    <message>
        <source>Compare the Gridders</source>
        <translation>Gridder vergleichen</translation>
    </message>
    <message>
        <source>Proposing</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>FITS images (*.fits)</source>
        <translation>FITS-Bilder (*.fits)</translation>
    </message>
    <message>
        <source>Save Dirty Image…</source>
        <translation>Dirty Image speichern…</translation>
    </message>
    <message>
        <source>Save Dirty Beam…</source>
        <translation>Dirty Beam speichern…</translation>
    </message>
    <message>
        <source>Save Restored Image…</source>
        <translation>Restauriertes Bild speichern…</translation>
    </message>
    <message>
        <source>Save Residual…</source>
        <translation>Residuum speichern…</translation>
    </message>
    <message>
        <source>Save CLEAN Components…</source>
        <translation>CLEAN-Komponenten speichern…</translation>
    </message>
    <message>
        <source>Save Spectral Index…</source>
        <translation>Spektralindex speichern…</translation>
    </message>
    <message>
        <source>Save Corrected Image…</source>
        <translation>Korrigiertes Bild speichern…</translation>
    </message>
    <message>
        <source>Save Flagged Visibilities…</source>
        <translation>Geflaggte Visibilitäten speichern…</translation>
    </message>
    <message>
        <source>Save Simulated Visibilities…</source>
        <translation>Simulierte Visibilitäten speichern…</translation>
    </message>
    <message>
        <source>UVFITS (*.uvfits)</source>
        <translation>UVFITS (*.uvfits)</translation>
    </message>
    <message>
        <source>Save Study…</source>
        <translation>Studie speichern…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ResultViews</name>
    <message>
        <source>UV grid</source>
        <translation>uv-Gitter</translation>
    </message>
    <message>
        <source>UV weights</source>
        <translation>uv-Gewichte</translation>
    </message>
    <message>
        <source>Dirty image</source>
        <translation>Dirty Image</translation>
    </message>
    <message>
        <source>Dirty beam</source>
        <translation>Dirty Beam</translation>
    </message>
    <message>
        <source>Restored image</source>
        <translation>Restauriertes Bild</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>CLEAN components</source>
        <translation>CLEAN-Komponenten</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>Spektralindex</translation>
    </message>
    <message>
        <source>Image over the primary beam</source>
        <translation>Bild geteilt durch Primärbeam</translation>
    </message>
    <message>
        <source>CLEAN box</source>
        <translation>CLEAN-Box</translation>
    </message>
    <message>
        <source>CLEAN looks only within such regions, and never within an excluded one.</source>
        <translation>CLEAN sucht nur in solchen Regionen, und nie in einer ausgeschlossenen.</translation>
    </message>
    <message>
        <source>Press CLEAN to see this image.</source>
        <translation>Drücken Sie „CLEAN“, um dieses Bild zu sehen.</translation>
    </message>
    <message>
        <source>Multi-frequency CLEAN makes this image.</source>
        <translation>Multifrequenz-CLEAN erzeugt dieses Bild.</translation>
    </message>
    <message>
        <source>Switch on Correct the primary beam to see this image.</source>
        <translation>Schalten Sie „Primärbeam korrigieren“ ein, um dieses Bild zu sehen.</translation>
    </message>
    <message>
        <source>The uv plane</source>
        <translation>Die uv-Ebene</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Images of the sky</source>
        <translation>Bilder des Himmels</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>Dirty</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauriert</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>The observation</source>
        <translation>Die Beobachtung</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplituden</translation>
    </message>
    <message>
        <source>Antennas</source>
        <translation>Antennen</translation>
    </message>
    <message>
        <source>Beam and kernel</source>
        <translation>Beam und Kernel</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Beam</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>CLEAN</source>
        <translation>CLEAN</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>after %1 h</source>
        <translation>nach %1 h</translation>
    </message>
    <message>
        <source>after %1 min</source>
        <translation>nach %1 min</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>Visibilities</source>
        <translation>Visibilitäten</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>%1/beam</source>
        <translation>%1/beam</translation>
    </message>
    <message>
        <source>%1 × %2 %3 at %4°</source>
        <translation>%1 × %2 %3 bei %4°</translation>
    </message>
    <message>
        <source>CLEAN flux</source>
        <translation>CLEAN-Fluss</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>stopped at iteration %1</source>
        <translation>bei Iteration %1 gestoppt</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::StudyView</name>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Reflective</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>Isotrop</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Gekachelt</translation>
    </message>
    <message>
        <source>W-stacking</source>
        <translation>W-Stacking</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Imaging time</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Choose Job &gt; Benchmarks &gt; Compare the Gridders.</source>
        <translation>Wählen Sie Job &gt; Benchmarks &gt; Gridder vergleichen.</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::TrialsView</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Gridder</source>
        <translation>Gridder</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Setup, s</source>
        <translation>Vorlauf, s</translation>
    </message>
    <message>
        <source>Image, s</source>
        <translation>Bild, s</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>MB is the kernels&apos; memory</source>
        <translation>MB: Speicher der Kernel</translation>
    </message>
    <message>
        <source>Choose Job &gt; Benchmarks &gt; Compare the Gridders.</source>
        <translation>Wählen Sie Job &gt; Benchmarks &gt; Gridder vergleichen.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächster Wert</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::BenchDisplay</name>
    <message>
        <source>Star field</source>
        <translation>Sternfeld</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::CloseUpView</name>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Click a star to see its pixels.</source>
        <translation>Klicken Sie auf einen Stern, um seine Pixel zu sehen.</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::FieldView</name>
    <message>
        <source>Star field</source>
        <translation>Sternfeld</translation>
    </message>
    <message>
        <source>drag to slew, wheel to zoom</source>
        <translation>Ziehen schwenkt, Mausrad zoomt</translation>
    </message>
    <message>
        <source>Go to star</source>
        <translation>Gehe zu Stern</translation>
    </message>
    <message>
        <source>Type a star&apos;s name or identifier.</source>
        <translation>Geben Sie den Namen oder die Kennung eines Sterns ein.</translation>
    </message>
    <message>
        <source>Go to star…</source>
        <translation>Gehe zu Stern…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>What is drawn over the frame.</source>
        <translation>Was über das Bild gezeichnet wird.</translation>
    </message>
    <message>
        <source>Grid of RA and Dec</source>
        <translation>Gradnetz in RA und Dek</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>True positions</source>
        <translation>Wahre Positionen</translation>
    </message>
    <message>
        <source>Blink against the photograph</source>
        <translation>Blinkvergleich mit dem Foto</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Pixel for pixel on a monitor, for a tracker on the bench. Escape ends it.</source>
        <translation>Pixelgenau auf einem Monitor, für einen Sternsensor auf dem Prüfstand. Esc beendet das Vollbild.</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message>
        <source>%1 (%2 × %3, shows only the frame&apos;s middle)</source>
        <translation>%1 (%2 × %3, zeigt nur die Bildmitte)</translation>
    </message>
    <message>
        <source>%L1, %L2; RA %L3°, Dec %L4°</source>
        <translation>%L1; %L2; RA %L3°, Dek %L4°</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::PlotTabs</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Centroid error</source>
        <translation>Ortsfehler</translation>
    </message>
    <message>
        <source>Time by stars</source>
        <translation>Zeit nach Sternzahl</translation>
    </message>
    <message>
        <source>Time by stamp</source>
        <translation>Zeit nach Stempel</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Magnitude</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>No star can be measured.</source>
        <translation>Kein Stern lässt sich vermessen.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Region of interest</source>
        <translation>Stempelgröße (ROI)</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>Schwerpunkte</translation>
    </message>
    <message>
        <source>By stars</source>
        <translation>Sternzahl</translation>
    </message>
    <message>
        <source>By stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>median %1 px</source>
        <translation>Median %1 px</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequenziell</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>Sternzentriert</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>the table wins from %1</source>
        <translation>die Tabelle gewinnt ab %1</translation>
    </message>
    <message>
        <source>the table does not win</source>
        <translation>die Tabelle gewinnt nicht</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::StarsWorkspace</name>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play the sequence in real time, from the frame that is shown.</source>
        <translation>Die Sequenz ab dem gezeigten Bild in Echtzeit abspielen.</translation>
    </message>
    <message>
        <source>Time the Simulators</source>
        <translation>Simulatoren messen</translation>
    </message>
    <message>
        <source>Repeat the paper&apos;s two benchmarks on this machine.</source>
        <translation>Wiederholt die beiden Benchmarks des Artikels auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Stars in view</source>
        <translation>Sterne im Feld</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>%1″/px</source>
        <translation>%1″/px</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>false</source>
        <translation>unecht</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Magnitude</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>%1 e</source>
        <translation>%1 e</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequenziell</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>Sternzentriert</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Save Frame…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>FITS with WCS (*.fits)</source>
        <translation>FITS mit WCS (*.fits)</translation>
    </message>
    <message>
        <source>Save Truth Table…</source>
        <translation>Referenztabelle speichern…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Save Sequence…</source>
        <translation>Sequenz speichern…</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>TIFF (*.tiff)</source>
        <translation>TIFF (*.tiff)</translation>
    </message>
</context>
</TS>
