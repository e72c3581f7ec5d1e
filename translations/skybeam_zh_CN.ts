<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>LessonDraft</name>
    <message>
        <source>Write its text in the tab Beginning.</source>
        <translation>请在“开始”标签页中写下它的正文。</translation>
    </message>
    <message>
        <source>Write its question.</source>
        <translation>请写下它的问题。</translation>
    </message>
    <message>
        <source>Give two to nine choices, one on each line.</source>
        <translation>请给出二到九个选项，每行一个。</translation>
    </message>
    <message>
        <source>Say which choice is right.</source>
        <translation>请指明哪个选项正确。</translation>
    </message>
    <message>
        <source>Give the right number, and a tolerance such as 2 or 10%.</source>
        <translation>请给出正确的数值和容差，例如 2 或 10%。</translation>
    </message>
    <message>
        <source>Choose the goal&apos;s figure, and give it a lower limit, an upper one, or both.</source>
        <translation>请选择目标的指标，并给出下限、上限或两者。</translation>
    </message>
    <message>
        <source>Choose the controls that reach the goal in the tab Beginning.</source>
        <translation>请在“开始”标签页中选择用来达到目标的控件。</translation>
    </message>
    <message>
        <source>Set the page up, and press Add Step.</source>
        <translation>请先设置好页面，再按“添加步骤”。</translation>
    </message>
    <message>
        <source>Give the lesson a title.</source>
        <translation>请给课程起一个标题。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Sphere, toroid and ellipsoid</source>
        <extracomment>aberrations: title</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>球面、超环面与椭球面</translation>
    </message>
    <message>
        <source>A mirror as a lens</source>
        <extracomment>aberrations, step 1: title</extracomment>
        <translation>反射镜当透镜</translation>
    </message>
    <message>
        <source>A hollow mirror of radius $R$ focuses a source at the distance $p$ on a screen at the distance $q$ if $$\frac{1}{p} + \frac{1}{q} = \frac{2}{R \sin\theta}$$ where $\theta$ is the grazing angle. That holds only for rays near the mirror&apos;s middle. This lesson is about the others.</source>
        <extracomment>aberrations, step 1: text</extracomment>
        <translation>半径为 $R$ 的凹面镜把距离 $p$ 处的光源聚焦到距离 $q$ 处的屏上，条件是 $$\frac{1}{p} + \frac{1}{q} = \frac{2}{R \sin\theta}$$ 其中 $\theta$ 是掠入射角。这只对靠近镜面中心的光线成立。本课讲的是其余的光线。</translation>
    </message>
    <message>
        <source>The source, the mirror and the screen from the side. The true angle is only half a degree.</source>
        <extracomment>aberrations, step 1: caption</extracomment>
        <translation>从侧面看光源、反射镜和屏。真实的角度只有半度。</translation>
    </message>
    <message>
        <source>A sphere</source>
        <extracomment>aberrations, step 2: title</extracomment>
        <translation>球面镜</translation>
    </message>
    <message>
        <source>X-rays reflect well only at a grazing angle, here 10 mrad. A flat mirror stands 30 m from a tiny source, and the beam meets a screen 10 m further on. We will make the mirror a sphere, with the radius that focuses the beam vertically.</source>
        <extracomment>aberrations, step 2: text</extracomment>
        <translation>X 射线只有在掠入射时才能良好反射，这里的掠入射角是 10 mrad。一面平面镜距微小的光源 30 m，光束再走 10 m 后落在屏上。我们将把它改成球面镜，半径取为恰好使光束在垂直方向聚焦。</translation>
    </message>
    <message>
        <source>What will the screen show?</source>
        <extracomment>aberrations, step 2: question</extracomment>
        <translation>屏上会出现什么？</translation>
    </message>
    <message>
        <source>A small spot</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>一个小光斑</translation>
    </message>
    <message>
        <source>A horizontal line</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>一条水平线</translation>
    </message>
    <message>
        <source>A vertical line</source>
        <extracomment>aberrations, step 2: choices</extracomment>
        <translation>一条竖直线</translation>
    </message>
    <message>
        <source>At a grazing angle θ, a radius R gives the focal length R sin θ / 2 along the mirror, but R / (2 sin θ) across it. Here those are 7.5 m and 75 km, so the beam is hardly focused sideways at all. This aberration is astigmatism.</source>
        <extracomment>aberrations, step 2: explanation</extracomment>
        <translation>掠入射角为 θ 时，半径 R 沿镜长方向给出的焦距是 R sin θ / 2，横向却是 R / (2 sin θ)。这里两者分别为 7.5 m 和 75 km，所以光束在横向几乎完全没有聚焦。这种像差就是像散。</translation>
    </message>
    <message>
        <source>A toroid</source>
        <extracomment>aberrations, step 3: title</extracomment>
        <translation>超环面镜</translation>
    </message>
    <message>
        <source>A toroid has two radii, like a bicycle tyre: 1500 m along the beam, and only 15 cm across it. Both focal lengths are then 7.5 m. The source is round, and we will magnify the picture to see its image.</source>
        <extracomment>aberrations, step 3: text</extracomment>
        <translation>超环面像自行车轮胎一样有两个半径：沿光束方向为 1500 m，横向只有 15 cm。这样两个焦距都是 7.5 m。光源是圆的，我们将放大画面来观察它的像。</translation>
    </message>
    <message>
        <source>What will the image look like?</source>
        <extracomment>aberrations, step 3: question</extracomment>
        <translation>像会是什么样子？</translation>
    </message>
    <message>
        <source>A round spot</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>一个圆形光斑</translation>
    </message>
    <message>
        <source>A spot with a tail on one side</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>一侧带尾巴的光斑</translation>
    </message>
    <message>
        <source>A ring</source>
        <extracomment>aberrations, step 3: choices</extracomment>
        <translation>一个圆环</translation>
    </message>
    <message>
        <source>The astigmatism is gone, and millimetres have become micrometres. But the two radii are right only at the mirror&apos;s middle. Rays that land to the left or right of it, or towards its ends, all miss the focus on the same side. This tail is called coma.</source>
        <extracomment>aberrations, step 3: explanation</extracomment>
        <translation>像散消失了，尺寸从毫米变成了微米。但这两个半径只在镜面中心才是正确的。落在中心左右两侧或靠近两端的光线，都偏向焦点的同一侧。这条尾巴称为彗差。</translation>
    </message>
    <message>
        <source>A wider fan</source>
        <extracomment>aberrations, step 4: title</extracomment>
        <translation>更宽的张角</translation>
    </message>
    <message>
        <source>More light would be welcome. The mirror now takes a horizontal fan of ±100 µrad from the source, and we will open that to ±200 µrad.</source>
        <extracomment>aberrations, step 4: text</extracomment>
        <translation>光当然越多越好。目前镜面从光源接收的水平张角为 ±100 µrad，我们将把它放宽到 ±200 µrad。</translation>
    </message>
    <message>
        <source>How long will the tail become?</source>
        <extracomment>aberrations, step 4: question</extracomment>
        <translation>尾巴会变得多长？</translation>
    </message>
    <message>
        <source>As long as now</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>和现在一样长</translation>
    </message>
    <message>
        <source>About twice as long</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>约为现在的两倍</translation>
    </message>
    <message>
        <source>About four times as long</source>
        <extracomment>aberrations, step 4: choices</extracomment>
        <translation>约为现在的四倍</translation>
    </message>
    <message>
        <source>Coma grows with the square of a ray&apos;s distance from the mirror&apos;s middle. The vertical rms size goes from 6 µm to 24 µm, although only the horizontal fan has changed. Closing a slit is the simplest cure for an aberration, and it costs light.</source>
        <extracomment>aberrations, step 4: explanation</extracomment>
        <translation>彗差随光线到镜面中心距离的平方增大。尽管只改变了水平张角，垂直方向的均方根尺寸却从 6 µm 增至 24 µm。收窄狭缝是消除像差最简单的办法，代价是损失光。</translation>
    </message>
    <message>
        <source>One to one</source>
        <extracomment>aberrations, step 5: title</extracomment>
        <translation>一比一成像</translation>
    </message>
    <message>
        <source>So far the toroid has made the source three times smaller. We will move the screen to 30 m, as far from the mirror as the source is, and choose the radii to suit. A perfect image would then be three times larger than before.</source>
        <extracomment>aberrations, step 5: text</extracomment>
        <translation>到目前为止，超环面镜把光源缩小到三分之一。我们将把屏移到 30 m 处，使它和光源到镜面的距离相等，并选取相应的半径。这样，理想的像将是之前的三倍大。</translation>
    </message>
    <message>
        <source>What happens to the real spot?</source>
        <extracomment>aberrations, step 5: question</extracomment>
        <translation>实际的光斑会怎样？</translation>
    </message>
    <message>
        <source>All of it grows threefold</source>
        <extracomment>aberrations, step 5: choices</extracomment>
        <translation>整体变为三倍大</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <extracomment>aberrations, step 5: choices
----------
north-south, step 2: choices</extracomment>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>It loses its tail</source>
        <extracomment>aberrations, step 5: choices</extracomment>
        <translation>尾巴消失</translation>
    </message>
    <message>
        <source>With equal distances the way in and the way out are mirror images, and their comas cancel. The spot is now about as large as the source, 3 µm rms. That is why toroids are best used near a magnification of 1.</source>
        <extracomment>aberrations, step 5: explanation</extracomment>
        <translation>距离相等时，入射光路与出射光路互为镜像，两者的彗差相互抵消。现在光斑与光源差不多大，均方根尺寸为 3 µm。因此，超环面镜最适合在放大率接近 1 时使用。</translation>
    </message>
    <message>
        <source>An ellipsoid</source>
        <extracomment>aberrations, step 6: title</extracomment>
        <translation>椭球面镜</translation>
    </message>
    <message>
        <source>The screen is back at 10 m, and so is the tail. We will replace the toroid by a piece of an ellipsoid, with the source in one focus and the screen in the other. The source measures 3 µm rms.</source>
        <extracomment>aberrations, step 6: text</extracomment>
        <translation>屏回到了 10 m 处，尾巴也回来了。我们将用一块椭球面代替超环面，光源位于一个焦点，屏位于另一个焦点。光源的均方根尺寸为 3 µm。</translation>
    </message>
    <message>
        <source>Every path from one focus to the other by way of the surface has the same length, so a point is imaged without any aberration, however wide the fan. What remains is the source&apos;s own size, reduced in the ratio of the distances, 10 m to 30 m.</source>
        <extracomment>aberrations, step 6: explanation</extracomment>
        <translation>从一个焦点经表面到另一个焦点的所有路径都等长，所以无论张角多宽，一个点都能无像差地成像。剩下的只是光源自身的尺寸，按 10 m 与 30 m 的距离之比缩小。</translation>
    </message>
    <message>
        <source>Perfect for one point only</source>
        <extracomment>aberrations, step 7: title</extracomment>
        <translation>只对一个点完美</translation>
    </message>
    <message>
        <source>No mirror is mounted perfectly. We will tilt the ellipsoid by 2 µrad, which lifts one end of its 15 cm footprint by 0.3 µm against the other.</source>
        <extracomment>aberrations, step 7: text</extracomment>
        <translation>没有哪面镜子能安装得分毫不差。我们将把椭球面镜倾斜 2 µrad，这使它 15 cm 长的足迹一端比另一端高出 0.3 µm。</translation>
    </message>
    <message>
        <source>What happens to the spot?</source>
        <extracomment>aberrations, step 7: question</extracomment>
        <translation>光斑会怎样？</translation>
    </message>
    <message>
        <source>Nothing that can be seen</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>看不出任何变化</translation>
    </message>
    <message>
        <source>It moves, and stays as sharp</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>发生移动，但同样清晰</translation>
    </message>
    <message>
        <source>It moves, and blurs</source>
        <extracomment>aberrations, step 7: choices</extracomment>
        <translation>发生移动，并且变模糊</translation>
    </message>
    <message>
        <source>The beam turns by twice the tilt, so the spot moves by 40 µm. The grazing angle has changed as well, which shortens one focal length and lengthens the other: astigmatism is back, and the spot is a third wider.</source>
        <extracomment>aberrations, step 7: explanation</extracomment>
        <translation>光束偏转的角度是倾角的两倍，所以光斑移动了 40 µm。掠入射角也变了，使一个焦距变短、另一个变长：像散重新出现，光斑宽了三分之一。</translation>
    </message>
    <message>
        <source>A focus under 1 µm</source>
        <extracomment>aberrations, step 8: title</extracomment>
        <translation>小于 1 µm 的焦斑</translation>
    </message>
    <message>
        <source>The ellipsoid is aligned again, and stands halfway between the source and the screen. Its shape follows the two distances that you choose.</source>
        <extracomment>aberrations, step 8: text</extracomment>
        <translation>椭球镜已重新调准，位于光源和屏的正中间。它的面形随您选择的两个距离而变。</translation>
    </message>
    <message>
        <source>Bring the vertical rms size of the focus under 1 µm.</source>
        <extracomment>aberrations, step 8: question</extracomment>
        <translation>把焦斑的垂直 rms 尺寸调到 1 µm 以下。</translation>
    </message>
    <message>
        <source>The image of a source of size $\sigma$ measures $$\sigma&apos; = \sigma \frac{q}{p}$$ so the screen must be over three times nearer than the source. The solution shown has 8 m and 32 m. This is why beamlines for small spots are long.</source>
        <extracomment>aberrations, step 8: explanation</extracomment>
        <translation>尺寸为 $\sigma$ 的光源，其像的尺寸是 $$\sigma&apos; = \sigma \frac{q}{p}$$ 所以屏的距离必须小于光源距离的三分之一。图示的解是 8 m 和 32 m。这就是小光斑光束线都很长的原因。</translation>
    </message>
    <message>
        <source>CLEAN and weighting</source>
        <extracomment>clean: title</extracomment>
        <translation>CLEAN 与加权</translation>
    </message>
    <message>
        <source>Taking the sidelobes away</source>
        <extracomment>clean, step 1: title</extracomment>
        <translation>去除旁瓣</translation>
    </message>
    <message>
        <source>This is one point of 1 Jy. All the pattern around it is the dirty beam. CLEAN finds the brightest pixel, subtracts a little of the beam there, and starts again.</source>
        <extracomment>clean, step 1: text</extracomment>
        <translation>这是一个 1 Jy 的点源，周围的图样全是脏束。CLEAN 找到最亮的像素，在那里减去一小部分脏束，然后重新开始。</translation>
    </message>
    <message>
        <source>What will be left when it stops?</source>
        <extracomment>clean, step 1: question</extracomment>
        <translation>它停止时会剩下什么？</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>什么也不剩</translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>噪声</translation>
    </message>
    <message>
        <source>A fainter copy of the pattern</source>
        <extracomment>clean, step 1: choices</extracomment>
        <translation>同样但更暗的图样</translation>
    </message>
    <message>
        <source>Uniform weights</source>
        <extracomment>clean, step 2: title</extracomment>
        <translation>均匀加权</translation>
    </message>
    <message>
        <source>Most baselines are short, so the middle of the uv plane has most of the weight. Uniform weighting gives every filled cell of the plane the same weight.</source>
        <extracomment>clean, step 2: text</extracomment>
        <translation>大多数基线较短，所以 uv 平面的中心占了大部分权重。均匀加权让平面上每个有数据的格子权重相同。</translation>
    </message>
    <message>
        <source>What happens to the image?</source>
        <extracomment>clean, step 2: question</extracomment>
        <translation>图像会怎样？</translation>
    </message>
    <message>
        <source>It is sharper and noisier</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>更清晰，噪声更大</translation>
    </message>
    <message>
        <source>It is sharper and less noisy</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>更清晰，噪声更小</translation>
    </message>
    <message>
        <source>It is blurred and less noisy</source>
        <extracomment>clean, step 2: choices</extracomment>
        <translation>更模糊，噪声更小</translation>
    </message>
    <message>
        <source>The long baselines now count for more, so the beam narrows. But equally good measurements give the least noise when they have equal weights. Briggs weighting lies between the two.</source>
        <extracomment>clean, step 2: explanation</extracomment>
        <translation>长基线的分量变大了，所以波束变窄。但同样好的测量只有在权重相同时噪声才最小。Briggs 加权介于两者之间。</translation>
    </message>
    <message>
        <source>A source that is no point</source>
        <extracomment>clean, step 3: title</extracomment>
        <translation>不是点的源</translation>
    </message>
    <message>
        <source>This galaxy has 1 Jy too, but most of it lies in two faint, wide lobes. CLEAN has built them from points, until no pixel stood out of the noise. Multi-scale CLEAN also tries Gaussians of several widths.</source>
        <extracomment>clean, step 3: text</extracomment>
        <translation>这个星系也是 1 Jy，但大部分流量在两个又暗又宽的瓣里。CLEAN 用点来拼出它们，直到没有像素高出噪声。多尺度 CLEAN 还会尝试几种宽度的高斯。</translation>
    </message>
    <message>
        <source>How much flux will it find?</source>
        <extracomment>clean, step 3: question</extracomment>
        <translation>它会找到多少流量？</translation>
    </message>
    <message>
        <source>Less</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>更少</translation>
    </message>
    <message>
        <source>The same</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>一样多</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>clean, step 3: choices</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>A wide patch can be faint in every pixel and still be far above the noise as a whole. Points leave it in the residual, and wide components take it up.</source>
        <extracomment>clean, step 3: explanation</extracomment>
        <translation>一片宽阔的区域可能每个像素都很暗，整体却远高于噪声。点会把它留在残差里，宽的成分则能把它收进来。</translation>
    </message>
    <message>
        <source>Coherence and the real spot</source>
        <extracomment>coherence: title</extracomment>
        <translation>相干性与真实光斑</translation>
    </message>
    <message>
        <source>Closing the slit</source>
        <extracomment>coherence, step 1: title</extracomment>
        <translation>关小狭缝</translation>
    </message>
    <message>
        <source>The rays&apos; image stays as it was, because every point of the source still sends rays through the slit. But a wave that is cut to 20 µm spreads, and its focus is three times as wide as the image.</source>
        <extracomment>coherence, step 1: explanation</extracomment>
        <translation>光线的像保持不变，因为光源的每一点仍有光线通过狭缝。但被截到 20 µm 的波会发散，其焦斑是像的三倍宽。</translation>
    </message>
    <message>
        <source>What the narrow slit buys</source>
        <extracomment>coherence, step 2: title</extracomment>
        <translation>窄狭缝换来了什么</translation>
    </message>
    <message>
        <source>The light behind this slit is almost coherent across its width. Suppose that a new ring makes the electron beam three times narrower.</source>
        <extracomment>coherence, step 2: text</extracomment>
        <translation>这个狭缝后的光在其宽度上几乎是相干的。假设新的储存环使电子束窄到三分之一。</translation>
    </message>
    <message>
        <source>How much narrower will the focus be?</source>
        <extracomment>coherence, step 2: question</extracomment>
        <translation>焦斑会窄多少？</translation>
    </message>
    <message>
        <source>Three times</source>
        <extracomment>coherence, step 2: choices</extracomment>
        <translation>窄到三分之一</translation>
    </message>
    <message>
        <source>Light is coherent when the optics cannot tell one point of the source from another, so a smaller source leaves the focus as it is. The gain is another: the slit could now be three times as wide, and pass three times as much coherent light.</source>
        <extracomment>coherence, step 2: explanation</extracomment>
        <translation>当光学系统分辨不出光源上的各点时，光就是相干的，所以更小的光源不会改变焦斑。收益在别处：狭缝现在可以开到三倍宽，通过三倍的相干光。</translation>
    </message>
    <message>
        <source>Earth-rotation synthesis</source>
        <extracomment>earth-rotation: title</extracomment>
        <translation>地球自转综合</translation>
    </message>
    <message>
        <source>A baseline</source>
        <extracomment>earth-rotation, step 1: title</extracomment>
        <translation>一条基线</translation>
    </message>
    <message>
        <source>Two antennas at the distance $B$ form a baseline. The wave from a source at the angle $\theta$ has further to go to one of them, so their signals differ by the phase $$\varphi = 2\pi \frac{B \sin\theta}{\lambda}$$ An interferometer measures that phase, and makes its images from it.</source>
        <extracomment>earth-rotation, step 1: text</extracomment>
        <translation>相距 $B$ 的两面天线构成一条基线。来自 $\theta$ 角方向的电波到其中一面的路程更长，所以两路信号的相位差为 $$\varphi = 2\pi \frac{B \sin\theta}{\lambda}$$ 干涉仪测量这个相位，并由它成像。</translation>
    </message>
    <message>
        <source>A wave reaches one antenna later than the other.</source>
        <extracomment>earth-rotation, step 1: caption</extracomment>
        <translation>电波到达一面天线的时间比另一面晚。</translation>
    </message>
    <message>
        <source>One pair of antennas</source>
        <extracomment>earth-rotation, step 2: title</extracomment>
        <translation>一对天线</translation>
    </message>
    <message>
        <source>Two antennas, 1 km apart, take a brief look at a point source at the celestial pole. Their baseline, as the source sees it and in wavelengths, is one point of the uv plane. Taking the pair in the other order gives the opposite point.</source>
        <extracomment>earth-rotation, step 2: text</extracomment>
        <translation>相距 1 km 的两面天线对天极处的点源作一次短暂观测。从源的方向看、以波长为单位，它们的基线就是 uv 平面上的一个点。交换两面天线的次序，便得到与之对称的点。</translation>
    </message>
    <message>
        <source>What image does this one measurement give?</source>
        <extracomment>earth-rotation, step 2: question</extracomment>
        <translation>仅这一次测量会给出什么图像？</translation>
    </message>
    <message>
        <source>A point</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>一个点</translation>
    </message>
    <message>
        <source>A round blur</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>一团圆形的模糊斑</translation>
    </message>
    <message>
        <source>Stripes</source>
        <extracomment>earth-rotation, step 2: choices</extracomment>
        <translation>条纹</translation>
    </message>
    <message>
        <source>A baseline measures one Fourier component of the sky: one wave, whose crests lie a wavelength over the baseline&apos;s length apart, here 12″. The source could be on any crest, and anywhere along it. An image needs many waves, of many spacings and directions.</source>
        <extracomment>earth-rotation, step 2: explanation</extracomment>
        <translation>一条基线测量天空的一个傅里叶分量，也就是一列波，其波峰间距等于波长除以基线长度，这里是 12″。源可能在任何一条波峰上，也可能在波峰的任何位置。成像需要许多间距和方向各异的波。</translation>
    </message>
    <message>
        <source>Let the Earth turn</source>
        <extracomment>earth-rotation, step 3: title</extracomment>
        <translation>让地球转起来</translation>
    </message>
    <message>
        <source>We need not move the antennas, since the Earth does it for us. Seen from above the pole, the baseline turns once a day and keeps its length.</source>
        <extracomment>earth-rotation, step 3: text</extracomment>
        <translation>我们不必移动天线，地球会替我们代劳。从极点上空看，基线每天转一圈，长度保持不变。</translation>
    </message>
    <message>
        <source>What will the image be after 12 hours?</source>
        <extracomment>earth-rotation, step 3: question</extracomment>
        <translation>12 小时后图像会是什么样？</translation>
    </message>
    <message>
        <source>Stripes in another direction</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>另一个方向的条纹</translation>
    </message>
    <message>
        <source>A peak with rings round it</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>一个峰，周围环绕着圆环</translation>
    </message>
    <message>
        <source>A clean point</source>
        <extracomment>earth-rotation, step 3: choices</extracomment>
        <translation>一个干净的点</translation>
    </message>
    <message>
        <source>Half a turn draws a whole circle, since each point comes with its opposite. Stripes of all directions agree only at the source, and add up to a peak there. The rings remain because all the stripes have the same spacing: we need baselines of other lengths.</source>
        <extracomment>earth-rotation, step 3: explanation</extracomment>
        <translation>每个点都伴有它的对称点，所以转半圈就画出了整个圆。各个方向的条纹只在源的位置一致，在那里叠加成峰。圆环仍然存在，因为所有条纹的间距都相同：我们需要其他长度的基线。</translation>
    </message>
    <message>
        <source>Many baselines</source>
        <extracomment>earth-rotation, step 4: title</extracomment>
        <translation>许多基线</translation>
    </message>
    <message>
        <source>These 27 antennas, in a Y like the Very Large Array, make 351 baselines at once. One brief look already shows the point, but the gaps in the uv plane surround it with false structure, the sidelobes.</source>
        <extracomment>earth-rotation, step 4: text</extracomment>
        <translation>这 27 面天线像甚大阵一样排成 Y 形，同时构成 351 条基线。一次短暂观测就已经能看到点源，但 uv 平面上的空隙使它周围出现虚假的结构，即旁瓣。</translation>
    </message>
    <message>
        <source>What will eight hours of observing improve most?</source>
        <extracomment>earth-rotation, step 4: question</extracomment>
        <translation>观测八小时，改善最大的是什么？</translation>
    </message>
    <message>
        <source>The sharpness of the peak</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>峰的锐度</translation>
    </message>
    <message>
        <source>The sidelobes</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>旁瓣</translation>
    </message>
    <message>
        <source>The height of the peak</source>
        <extracomment>earth-rotation, step 4: choices</extracomment>
        <translation>峰的高度</translation>
    </message>
    <message>
        <source>Each baseline sweeps an arc of an ellipse, and the arcs fill the gaps, so the sidelobes fade. The peak narrows only a little: its width is set by the longest baselines, and those are no longer than before. The array now acts almost as one dish, kilometres wide.</source>
        <extracomment>earth-rotation, step 4: explanation</extracomment>
        <translation>每条基线扫过一段椭圆弧，这些弧填补了空隙，旁瓣随之减弱。峰只略微变窄：它的宽度由最长的基线决定，而这些基线并没有变长。现在，阵列几乎相当于一面口径数千米的天线。</translation>
    </message>
    <message>
        <source>A source on the equator</source>
        <extracomment>earth-rotation, step 5: title</extracomment>
        <translation>天赤道上的源</translation>
    </message>
    <message>
        <source>The tracks are circles for a source at the pole, and ellipses for this one at a declination of 50°. We will turn to a source on the celestial equator, which sees the Earth spin from the side.</source>
        <extracomment>earth-rotation, step 5: text</extracomment>
        <translation>对于天极处的源，轨迹是圆；对于这个赤纬 50° 的源，轨迹是椭圆。我们将转向天赤道上的源，从那里看到的是地球自转的侧面。</translation>
    </message>
    <message>
        <source>What shape will the tracks have?</source>
        <extracomment>earth-rotation, step 5: question</extracomment>
        <translation>轨迹会是什么形状？</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>圆</translation>
    </message>
    <message>
        <source>Horizontal lines</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>水平线</translation>
    </message>
    <message>
        <source>Vertical lines</source>
        <extracomment>earth-rotation, step 5: choices</extracomment>
        <translation>竖直线</translation>
    </message>
    <message>
        <source>The ellipses are flattened by the sine of the declination, which is now 0. The Earth&apos;s turning no longer changes a baseline&apos;s north-south part, so gaps stay open between the lines. They show as a chain of sidelobes north and south of the source.</source>
        <extracomment>earth-rotation, step 5: explanation</extracomment>
        <translation>椭圆按赤纬的正弦被压扁，而现在这个值是 0。地球自转不再改变基线的南北分量，所以各条线之间的空隙无法填上。它们表现为源的南北两侧的一串旁瓣。</translation>
    </message>
    <message>
        <source>A larger telescope</source>
        <extracomment>earth-rotation, step 6: title</extracomment>
        <translation>更大的望远镜</translation>
    </message>
    <message>
        <source>Here is a radio galaxy, observed for eight hours with the antennas drawn in to a radius of 500 m. We will move the same antennas out to 2000 m.</source>
        <extracomment>earth-rotation, step 6: text</extracomment>
        <translation>这是一个射电星系，观测了八小时，天线收拢在 500 m 的半径之内。我们将把同样的天线向外移到 2000 m。</translation>
    </message>
    <message>
        <source>The resolution is about a wavelength over the longest baseline, whatever the size of the dishes. The core and the hot spots stand out now. But the hole in the middle of the uv plane has grown too, so broad, smooth emission is measured less well.</source>
        <extracomment>earth-rotation, step 6: explanation</extracomment>
        <translation>无论天线口径多大，分辨率都约等于波长除以最长基线。现在核和热斑清晰可见了。但 uv 平面中央的空洞也变大了，所以对延展而平滑的辐射测得不如以前好。</translation>
    </message>
    <message>
        <source>From rays to fringes</source>
        <extracomment>fringes: title</extracomment>
        <translation>从光线到条纹</translation>
    </message>
    <message>
        <source>The shadow of a hole</source>
        <extracomment>fringes, step 1: title</extracomment>
        <translation>小孔的投影</translation>
    </message>
    <message>
        <source>X-rays of 8 keV from a distant point pass a round hole 40 µm wide. Counting rays on a screen 1.33 m behind it gives an evenly lit disc. Now let each ray in the hole send out a wave, and add those waves with their phases.</source>
        <extracomment>fringes, step 1: text</extracomment>
        <translation>来自远处一点的 8 keV X 射线穿过直径 40 µm 的圆孔。在孔后 1.33 m 的屏上统计光线，得到一个亮度均匀的圆斑。现在让孔中的每条光线都发出一个波，并按相位把这些波叠加起来。</translation>
    </message>
    <message>
        <source>What will the waves give in the very middle of the disc?</source>
        <extracomment>fringes, step 1: question</extracomment>
        <translation>这些波在圆斑正中心会给出什么？</translation>
    </message>
    <message>
        <source>The same brightness as the rays</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>与光线的结果一样亮</translation>
    </message>
    <message>
        <source>A bright spot</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>一个亮斑</translation>
    </message>
    <message>
        <source>Darkness</source>
        <extracomment>fringes, step 1: choices</extracomment>
        <translation>一片黑暗</translation>
    </message>
    <message>
        <source>The path by way of the hole&apos;s rim is one wavelength longer than the straight one. So the hole holds two Fresnel zones, a disc and a ring of equal area, whose waves arrive half a wavelength apart and cancel. The light is not lost: it goes into the bright ring.</source>
        <extracomment>fringes, step 1: explanation</extracomment>
        <translation>经过孔边缘的路径比直线路径长一个波长。因此孔中含有两个菲涅耳波带，即面积相等的一个圆和一个环，它们的波到达时相差半个波长，相互抵消。光并没有消失：它进入了亮环。</translation>
    </message>
    <message>
        <source>The hole from the side, with its two zones in blue and orange.</source>
        <extracomment>fringes, step 1: caption</extracomment>
        <translation>从侧面看小孔，蓝色和橙色是它的两个波带。</translation>
    </message>
    <message>
        <source>One zone</source>
        <extracomment>fringes, step 2: title</extracomment>
        <translation>一个波带</translation>
    </message>
    <message>
        <source>From further away the paths differ less. At 2.76 m, the path by way of the rim is only half a wavelength longer than the straight one.</source>
        <extracomment>fringes, step 2: text</extracomment>
        <translation>距离越远，路径之差越小。在 2.76 m 处，经过边缘的路径只比直线路径长半个波长。</translation>
    </message>
    <message>
        <source>What will be in the middle there?</source>
        <extracomment>fringes, step 2: question</extracomment>
        <translation>那里的中心会是什么样？</translation>
    </message>
    <message>
        <source>A wider dark spot</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>更宽的暗斑</translation>
    </message>
    <message>
        <source>The brightest point</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>最亮的点</translation>
    </message>
    <message>
        <source>An even grey</source>
        <extracomment>fringes, step 2: choices</extracomment>
        <translation>均匀的灰色</translation>
    </message>
    <message>
        <source>Only the first zone is left, and nothing cancels it. The middle is four times as bright as it would be with no obstacle at all: the hole acts as a weak lens. Drag the image distance below 1.33 m, and the middle turns bright and dark by turns as more zones fit in.</source>
        <extracomment>fringes, step 2: explanation</extracomment>
        <translation>现在只剩下第一个波带，没有什么来抵消它。中心的亮度是完全没有障碍物时的四倍：小孔起到了弱透镜的作用。把像距拖到 1.33 m 以下，随着孔中容纳的波带增多，中心会明暗交替。</translation>
    </message>
    <message>
        <source>The far field</source>
        <extracomment>fringes, step 3: title</extracomment>
        <translation>远场</translation>
    </message>
    <message>
        <source>Both pictures now span a millimetre, and the screen will move to 40 m. That is twice as far from the source as the hole, so the rays will light a disc 80 µm wide.</source>
        <extracomment>fringes, step 3: text</extracomment>
        <translation>现在两幅图的宽度都是一毫米，屏将移到 40 m 处。它到光源的距离是小孔的两倍，所以光线将照亮一个直径 80 µm 的圆斑。</translation>
    </message>
    <message>
        <source>How wide will the waves&apos; central spot be?</source>
        <extracomment>fringes, step 3: question</extracomment>
        <translation>波的中央亮斑会有多宽？</translation>
    </message>
    <message>
        <source>Narrower than the rays&apos; disc</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>比光线的圆斑窄</translation>
    </message>
    <message>
        <source>About as wide</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>差不多宽</translation>
    </message>
    <message>
        <source>Several times wider</source>
        <extracomment>fringes, step 3: choices</extracomment>
        <translation>宽好几倍</translation>
    </message>
    <message>
        <source>A smaller hole</source>
        <extracomment>fringes, step 4: title</extracomment>
        <translation>更小的孔</translation>
    </message>
    <message>
        <source>Suppose that you want a smaller spot on this screen. The rays suggest a simple way: make the hole half as wide.</source>
        <extracomment>fringes, step 4: text</extracomment>
        <translation>假设您想在这块屏上得到更小的光斑。按光线的想法，办法很简单：把孔径减半。</translation>
    </message>
    <message>
        <source>What will the waves&apos; spot do?</source>
        <extracomment>fringes, step 4: question</extracomment>
        <translation>波的光斑会怎样？</translation>
    </message>
    <message>
        <source>Shrink to half</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>缩小一半</translation>
    </message>
    <message>
        <source>Stay as it is</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Grow to double</source>
        <extracomment>fringes, step 4: choices</extracomment>
        <translation>变为两倍</translation>
    </message>
    <message>
        <source>The rays&apos; disc is halved, but the real spot doubles, since its angle goes as λ / d. The tighter a wave is confined, the faster it spreads. For the same reason a mirror or a lens needs a large aperture to make a small focus.</source>
        <extracomment>fringes, step 4: explanation</extracomment>
        <translation>光线的圆斑缩小了一半，实际的光斑却变为两倍，因为它的张角与 λ / d 成正比。波被约束得越紧，扩散得就越快。同样的道理，反射镜或透镜需要大孔径才能得到小焦斑。</translation>
    </message>
    <message>
        <source>Out of step</source>
        <extracomment>fringes, step 5: title</extracomment>
        <translation>步调不一</translation>
    </message>
    <message>
        <source>The hole is 40 µm wide again. So far all rays have left the source in phase. We will give each a random phase, as a very rough window over the hole would.</source>
        <extracomment>fringes, step 5: text</extracomment>
        <translation>孔的直径恢复为 40 µm。到目前为止，所有光线离开光源时都是同相的。我们将给每条光线一个随机相位，就像在孔上盖了一片非常粗糙的窗片。</translation>
    </message>
    <message>
        <source>What becomes of the rings?</source>
        <extracomment>fringes, step 5: question</extracomment>
        <translation>圆环会变成什么样？</translation>
    </message>
    <message>
        <source>They stay</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>They turn into the rays&apos; disc</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>变成光线的圆斑</translation>
    </message>
    <message>
        <source>They break up into grains</source>
        <extracomment>fringes, step 5: choices</extracomment>
        <translation>碎成许多颗粒</translation>
    </message>
    <message>
        <source>The waves still interfere, but now at random. The grains are called speckle, and each is about as large as Airy&apos;s spot was. In incoherent light the phases change so fast that a detector averages countless such patterns, and sees no fringes.</source>
        <extracomment>fringes, step 5: explanation</extracomment>
        <translation>波仍在干涉，只是变得随机了。这些颗粒称为散斑，每一颗都与原来的艾里斑差不多大。在非相干光中，相位变化极快，探测器对无数这样的图样取平均，因而看不到条纹。</translation>
    </message>
    <message>
        <source>With the narrow slit again, 81 W reach the first crystal. The rhodium mirror before it reflects up to about 27 keV. That limit falls in proportion as the grazing angle grows.</source>
        <extracomment>heat-load, step 2: text</extracomment>
        <translation>恢复窄狭缝后，有 81 W 到达第一块晶体。它前面的铑镜可反射到约 27 keV。这个上限与掠入射角成反比。</translation>
    </message>
    <message>
        <source>Turn the mirror until the crystal takes under 50 W, and watch what that costs in flux.</source>
        <extracomment>heat-load, step 2: question</extracomment>
        <translation>转动反射镜，直到晶体吸收的功率低于 50 W，并留意通量损失了多少。</translation>
    </message>
    <message>
        <source>At 6 mrad the mirror absorbs the second and third harmonics too, and still reflects most of the first. It spreads that heat over a long footprint, where it is far easier to remove than from the small spot on a crystal.</source>
        <extracomment>heat-load, step 2: explanation</extracomment>
        <translation>在 6 mrad 时，反射镜也吸收二次和三次谐波，并仍反射大部分基波。它把热量分散在很长的光斑上，比晶体上的小光斑容易冷却得多。</translation>
    </message>
    <message>
        <source>Lost in space</source>
        <extracomment>identification: title</extracomment>
        <translation>迷失在太空</translation>
    </message>
    <message>
        <source>Which stars are these?</source>
        <extracomment>identification, step 1: title</extracomment>
        <translation>这些是哪些星？</translation>
    </message>
    <message>
        <source>A tracker has measured the 40 brightest points of its picture. It takes four neighbours, looks up the ratios of their distances in a table of the sky, and checks that the other points then fall on stars too. Those that do have rings. We will now keep the field of view from it.</source>
        <extracomment>identification, step 1: text</extracomment>
        <translation>星敏感器已测出图像中最亮的 40 个点。它取四个相邻的点，在星空表中查找其距离之比，再检查其余的点是否也落在恒星上。落在恒星上的点带有圆环。现在我们不告诉它视场。</translation>
    </message>
    <message>
        <source>Can it still find its attitude?</source>
        <extracomment>identification, step 1: question</extracomment>
        <translation>它还能求出姿态吗？</translation>
    </message>
    <message>
        <source>No, it needs the angles between the stars</source>
        <extracomment>identification, step 1: choices</extracomment>
        <translation>不能，它需要星间角距</translation>
    </message>
    <message>
        <source>Yes, and it finds the field of view too</source>
        <extracomment>identification, step 1: choices</extracomment>
        <translation>能，而且还能求出视场</translation>
    </message>
    <message>
        <source>Ratios of distances do not change with the magnification, nor in a mirror. Once four stars are known, their true distances give the scale.</source>
        <extracomment>identification, step 1: explanation</extracomment>
        <translation>距离之比不随放大率改变，镜像后也不变。一旦认出四颗星，它们的真实距离就给出比例尺。</translation>
    </message>
    <message>
        <source>Impostors</source>
        <extracomment>identification, step 2: title</extracomment>
        <translation>冒名者</translation>
    </message>
    <message>
        <source>Satellites, dust and protons make points that no catalogue holds. We will add 20 of them, as bright as the real stars.</source>
        <extracomment>identification, step 2: text</extracomment>
        <translation>卫星、尘埃和质子会产生星表中没有的点。我们加入 20 个这样的点，亮度与真实恒星相当。</translation>
    </message>
    <message>
        <source>What happens to the attitude?</source>
        <extracomment>identification, step 2: question</extracomment>
        <translation>姿态会怎样？</translation>
    </message>
    <message>
        <source>It is found as before</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>照常求出</translation>
    </message>
    <message>
        <source>It is pulled aside</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>被拉偏</translation>
    </message>
    <message>
        <source>Another part of the sky is taken for this one</source>
        <extracomment>identification, step 2: choices</extracomment>
        <translation>把另一片天区误认作这一片</translation>
    </message>
    <message>
        <source>A pattern with an impostor proposes a wrong attitude, under which the other points fall on empty sky, and so it is dropped. One clean pattern is enough. The impostors, which have squares, then take no part in the fit.</source>
        <extracomment>identification, step 2: explanation</extracomment>
        <translation>含冒名者的模式会给出错误的姿态，使其余的点落在空白天区，因而被舍弃。一个干净的模式就够了。带方框的冒名者随后不参与拟合。</translation>
    </message>
    <message>
        <source>The weak axis</source>
        <extracomment>identification, step 3: title</extracomment>
        <translation>薄弱的轴</translation>
    </message>
    <message>
        <source>The error about the boresight is several times that across it. We will halve the field of view, and expose longer, so that the 40 stars are about as bright in the picture as before. Each pixel then covers half the angle.</source>
        <extracomment>identification, step 3: text</extracomment>
        <translation>绕视轴的误差是垂直视轴误差的数倍。我们把视场减半并延长曝光，使这 40 颗星在图像中的亮度与之前大致相同。这样每个像素只对应一半的角度。</translation>
    </message>
    <message>
        <source>Which errors are halved?</source>
        <extracomment>identification, step 3: question</extracomment>
        <translation>哪些误差会减半？</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>两者</translation>
    </message>
    <message>
        <source>Only that across the boresight</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>只有垂直视轴的误差</translation>
    </message>
    <message>
        <source>Only that about the boresight</source>
        <extracomment>identification, step 3: choices</extracomment>
        <translation>只有绕视轴的误差</translation>
    </message>
    <message>
        <source>A turn about the boresight moves a star by its distance from the middle in pixels, whatever the lens. So a longer lens does not help that axis. Spacecraft carry two trackers at right angles, each of which measures the other&apos;s weak axis.</source>
        <extracomment>identification, step 3: explanation</extracomment>
        <translation>绕视轴转动时，恒星的位移取决于它到中心的像素距离，与镜头无关。因此更长的焦距对这根轴没有帮助。航天器装有两台互相垂直的星敏感器，各自测量对方薄弱的轴。</translation>
    </message>
    <message>
        <source>The north-south ambiguity</source>
        <extracomment>north-south: title</extracomment>
        <translation>南北模糊</translation>
    </message>
    <message>
        <source>Rings and strips</source>
        <extracomment>north-south, step 1: title</extracomment>
        <translation>圆环与条带</translation>
    </message>
    <message>
        <source>A radar image has two coordinates. A spot at the depth $z$, and at $x$ to one side of the spin axis, has the delay and the Doppler shift $$\tau = \frac{2z}{c} \quad\quad \nu = \frac{4\pi x}{\lambda P}$$ for the wavelength $\lambda$ and the period $P$, seen from above the equator. Note the two black spots in the drawing.</source>
        <extracomment>north-south, step 1: text</extracomment>
        <translation>雷达图像有两个坐标。从赤道上方看，深度为 $z$、偏离自转轴 $x$ 的一点，其时延和多普勒频移为 $$\tau = \frac{2z}{c} \quad\quad \nu = \frac{4\pi x}{\lambda P}$$ 其中 $\lambda$ 是波长，$P$ 是周期。请留意图中的两个黑点。</translation>
    </message>
    <message>
        <source>A spinning ball as the radar faces it. Blue rings have one delay, and orange lines one Doppler shift.</source>
        <extracomment>north-south, step 1: caption</extracomment>
        <translation>雷达正对着的自转球体。每个蓝色圆环的时延相同，每条橙色直线的多普勒频移相同。</translation>
    </message>
    <message>
        <source>Not a photograph</source>
        <extracomment>north-south, step 2: title</extracomment>
        <translation>这不是照片</translation>
    </message>
    <message>
        <source>Radar cannot resolve this asteroid on the sky. It sorts the echo by delay, which tells how far away each spot is, and by Doppler shift, which tells how fast the spin carries that spot towards us or away.</source>
        <extracomment>north-south, step 2: text</extracomment>
        <translation>雷达无法在天空中分辨出这颗小行星的轮廓。它按时延和多普勒频移对回波分类：时延表明每一处有多远，多普勒频移表明自转使该处以多快的速度靠近或远离我们。</translation>
    </message>
    <message>
        <source>The model will spin half as fast. What happens to its radar image?</source>
        <extracomment>north-south, step 2: question</extracomment>
        <translation>模型的自转速度将减半。它的雷达图像会怎样？</translation>
    </message>
    <message>
        <source>It becomes half as wide</source>
        <extracomment>north-south, step 2: choices</extracomment>
        <translation>宽度减半</translation>
    </message>
    <message>
        <source>It becomes half as deep</source>
        <extracomment>north-south, step 2: choices</extracomment>
        <translation>深度减半</translation>
    </message>
    <message>
        <source>Every speed is halved, and so is every Doppler shift. Distances stay, and so do the delays. The image measures two things: depth along the line of sight, and distance to the left or right of the spin axis. It does not measure the third direction.</source>
        <extracomment>north-south, step 2: explanation</extracomment>
        <translation>所有速度都减半，所有多普勒频移也随之减半。距离不变，时延也就不变。图像测量的是两个量：沿视线的深度，以及到自转轴的左右距离。它不测量第三个方向。</translation>
    </message>
    <message>
        <source>Two places, one pixel</source>
        <extracomment>north-south, step 3: title</extracomment>
        <translation>两个地点，一个像素</translation>
    </message>
    <message>
        <source>The radar looks at the equator, and the hill in the north makes the second bright arc. The model is right, so the residual is only noise, and the reduced χ², the misfit of four images over one turn, is about 1.</source>
        <extracomment>north-south, step 3: text</extracomment>
        <translation>雷达正对赤道，北部的山丘形成了第二道亮弧。模型是正确的，所以残差中只有噪声；约化 χ² 表示自转一周中四幅图像的失配程度，其值约为 1。</translation>
    </message>
    <message>
        <source>The model&apos;s hill will move to the same latitude in the south. What happens to the misfit?</source>
        <extracomment>north-south, step 3: question</extracomment>
        <translation>模型上的山丘将移到南部的同一纬度。失配程度会怎样？</translation>
    </message>
    <message>
        <source>It grows a lot</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>大幅增大</translation>
    </message>
    <message>
        <source>It grows a little</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>略微增大</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <extracomment>north-south, step 3: choices</extracomment>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The star stays a quarter of a pixel off centre, and its centroid is wrong by nearly that much.</source>
        <extracomment>undersampling, step 4: text</extracomment>
        <translation>这颗星仍偏离中心四分之一像素，其质心的误差也差不多这么大。</translation>
    </message>
    <message>
        <source>Change the blur until the centroid is wrong by under 0.01 pixels.</source>
        <extracomment>undersampling, step 4: question</extracomment>
        <translation>改变模糊程度，直到质心误差小于 0.01 像素。</translation>
    </message>
    <message>
        <source>At an angle θ from the middle, ignoring w leaves a phase error of about $\pi w \theta^2$, with w in wavelengths. That is nothing in the middle, but four times the angle gives 16 times the error. In the corners the baselines no longer add up in phase.</source>
        <extracomment>w-term, step 1: explanation</extracomment>
        <translation>在偏离中心 θ 角处，忽略 w 会留下约 $\pi w \theta^2$ 的相位误差，其中 w 以波长为单位。它在中心微不足道，但角度变为四倍，误差就变为 16 倍。在四角，各条基线不再同相叠加。</translation>
    </message>
    <message>
        <source>Where the heat goes</source>
        <extracomment>heat-load: title</extracomment>
        <translation>热量去了哪里</translation>
    </message>
    <message>
        <source>What will the rms size of the spot be?</source>
        <extracomment>aberrations, step 6: question</extracomment>
        <translation>光斑的 rms 尺寸会是多少？</translation>
    </message>
    <message>
        <source>The pattern was known, so it could be removed. The noise is not known, and stays. The restored image is that noise, plus the points that CLEAN found, each drawn as a Gaussian as wide as the beam. With $N$ measurements of noise $\sigma$ it is $\sigma/\sqrt{N}$, here 1 mJy.</source>
        <extracomment>clean, step 1: explanation</extracomment>
        <translation>图样是已知的，所以可以去除。噪声是未知的，所以留了下来。复原图就是这些噪声加上 CLEAN 找到的点，每个点画成与波束等宽的高斯。$N$ 次噪声为 $\sigma$ 的测量给出的图像噪声是 $\sigma/\sqrt{N}$，这里为 1 mJy。</translation>
    </message>
    <message>
        <source>A lens makes an image of an undulator, ten times smaller than the source. The rays and the waves agree that it is about 7 µm wide. We will close the slit before the lens from 400 µm to 20 µm. A slit of width $a$ alone gives a focus as wide as $$w = 0.886 \frac{\lambda q}{a}$$ Here $\lambda$ is 0.154 nm, and the image distance $q$ is 3 m.</source>
        <extracomment>coherence, step 1: text</extracomment>
        <translation>透镜把波荡器缩小十倍成像。光线和波动都给出约 7 µm 的像宽。我们把透镜前的狭缝从 400 µm 关到 20 µm。单独一个宽度为 $a$ 的狭缝给出的焦斑宽度是 $$w = 0.886 \frac{\lambda q}{a}$$ 这里 $\lambda$ 为 0.154 nm，像距 $q$ 为 3 m。</translation>
    </message>
    <message>
        <source>How wide will the real focus be?</source>
        <extracomment>coherence, step 1: question</extracomment>
        <translation>真实的焦斑会有多宽？</translation>
    </message>
    <message>
        <source>How many times finer will the finest visible detail be?</source>
        <extracomment>earth-rotation, step 6: question</extracomment>
        <translation>可见的最细细节会精细多少倍？</translation>
    </message>
    <message>
        <source>Far away the hole holds a small part of one zone, and diffraction alone sets the size. This is Airy&apos;s pattern. Its first dark ring lies at the angle $1.22\,\lambda/d$, for a wavelength $\lambda$ and a hole of diameter $d$, and is 380 µm across.</source>
        <extracomment>fringes, step 3: explanation</extracomment>
        <translation>在远处，孔中只含一个波带的一小部分，光斑尺寸完全由衍射决定。这就是艾里图样。波长为 $\lambda$、孔径为 $d$ 时，它的第一暗环位于 $1.22\,\lambda/d$ 的角度处，这里的直径为 380 µm。</translation>
    </message>
    <message>
        <source>A wider slit</source>
        <extracomment>heat-load, step 1: title</extracomment>
        <translation>更宽的狭缝</translation>
    </message>
    <message>
        <source>This undulator emits 5.9 kW, and a slit of 1 × 1 mm stops all but 240 W. The slit already passes most of the 8 keV light that the monochromator is tuned to. We will open it to 4 × 2 mm.</source>
        <extracomment>heat-load, step 1: text</extracomment>
        <translation>这台波荡器辐射 5.9 kW，1 × 1 mm 的狭缝只让 240 W 通过。单色器所选的 8 keV 光已大部分通过狭缝。我们把它开到 4 × 2 mm。</translation>
    </message>
    <message>
        <source>Which will grow more?</source>
        <extracomment>heat-load, step 1: question</extracomment>
        <translation>哪一个增长得更多？</translation>
    </message>
    <message>
        <source>The useful flux</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>有用的通量</translation>
    </message>
    <message>
        <source>The heat behind the slit</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>狭缝后的热量</translation>
    </message>
    <message>
        <source>Both alike</source>
        <extracomment>heat-load, step 1: choices</extracomment>
        <translation>两者相同</translation>
    </message>
    <message>
        <source>The power behind the slit grows seven times, to 1.7 kW, and the flux by much less. The tuned harmonic lies in a narrow cone, while the power of all the others fills a fan many times as wide. So the first slit should pass that cone and little more.</source>
        <extracomment>heat-load, step 1: explanation</extracomment>
        <translation>狭缝后的功率增至七倍，达 1.7 kW，通量的增长则小得多。所选谐波位于很窄的锥内，而其余谐波的功率充满宽许多倍的扇形。所以第一道狭缝应只让这个锥通过。</translation>
    </message>
    <message>
        <source>The mirror as a filter</source>
        <extracomment>heat-load, step 2: title</extracomment>
        <translation>作为滤波器的反射镜</translation>
    </message>
    <message>
        <source>A spot in the north and its mirror image in the south are equally far away and move equally fast, so their echoes fall into the same pixel. Seen from above the equator, that holds all through the turn. Click on the radar image to see which places send their echo there.</source>
        <extracomment>north-south, step 3: explanation</extracomment>
        <translation>北部的一点与它在南部的镜像点距离相同、速度也相同，所以它们的回波落入同一个像素。从赤道上空看，整个自转过程中都是如此。单击雷达图像，可以看到哪些地方的回波落在那里。</translation>
    </message>
    <message>
        <source>A view from the north</source>
        <extracomment>north-south, step 4: title</extracomment>
        <translation>从北方看</translation>
    </message>
    <message>
        <source>On another visit the radar looks down from 30° north, again for one turn. The model has its hill in the north once more, and fits.</source>
        <extracomment>north-south, step 4: text</extracomment>
        <translation>在另一次交会中，雷达从北纬 30° 俯视，同样观测自转一周。模型的山丘回到了北部，与数据相符。</translation>
    </message>
    <message>
        <source>Will the hill in the south fit these images too?</source>
        <extracomment>north-south, step 4: question</extracomment>
        <translation>山丘在南部时也能符合这些图像吗？</translation>
    </message>
    <message>
        <source>Yes, just as well</source>
        <extracomment>north-south, step 4: choices</extracomment>
        <translation>能，同样符合</translation>
    </message>
    <message>
        <source>No, the misfit grows</source>
        <extracomment>north-south, step 4: choices</extracomment>
        <translation>不能，失配会增大</translation>
    </message>
    <message>
        <source>Now a northern hill is nearer to the radar than a southern one, and stays in view for longer. Each image is still folded about the plane that holds the line of sight and the left-right direction, but that plane is no longer the equator. With the pole known, north and south can be told apart.</source>
        <extracomment>north-south, step 4: explanation</extracomment>
        <translation>现在北部的山丘比南部的更靠近雷达，可见的时间也更长。每幅图像仍然关于视线与左右方向所在的平面折叠，但这个平面已不再是赤道面。只要自转极已知，就能区分南北。</translation>
    </message>
    <message>
        <source>The mirror twin</source>
        <extracomment>north-south, step 5: title</extracomment>
        <translation>镜像解</translation>
    </message>
    <message>
        <source>But the pole of a real asteroid is not known beforehand. Keep the wrong model, with its hill in the south, and tip its pole 60° away from us, so that the radar looks at it from 30° south.</source>
        <extracomment>north-south, step 5: text</extracomment>
        <translation>然而，真实小行星的自转极事先并不知道。保留山丘在南部的错误模型，再把它的自转极朝远离我们的方向倾斜 60°，使雷达从南纬 30° 看它。</translation>
    </message>
    <message>
        <source>The shape and the pole will both be wrong. How will the model fit?</source>
        <extracomment>north-south, step 5: question</extracomment>
        <translation>形状和自转极都将是错的。模型会符合得怎样？</translation>
    </message>
    <message>
        <source>Worse than now</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>比现在更差</translation>
    </message>
    <message>
        <source>As well as the true model</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>和真实模型一样好</translation>
    </message>
    <message>
        <source>Better than now, but not well</source>
        <extracomment>north-south, step 5: choices</extracomment>
        <translation>比现在好，但仍不理想</translation>
    </message>
    <message>
        <source>The two errors cancel. A southern hill seen from the south is the mirror image of a northern hill seen from the north, with the same distances and speeds at every moment. From one direction in the sky, no amount of radar data can choose between these twins.</source>
        <extracomment>north-south, step 5: explanation</extracomment>
        <translation>两个错误相互抵消了。从南方看南部的山丘，正是从北方看北部山丘的镜像，每一时刻的距离和速度都相同。只从天空中的一个方向观测，再多的雷达数据也无法在这对镜像解中作出取舍。</translation>
    </message>
    <message>
        <source>Breaking the tie</source>
        <extracomment>north-south, step 6: title</extracomment>
        <translation>分出真假</translation>
    </message>
    <message>
        <source>Six days later the asteroid has moved about 50° across the sky, and the radar observes another turn. The twin has matched every image so far.</source>
        <extracomment>north-south, step 6: text</extracomment>
        <translation>六天后，小行星在天空中移动了约 50°，雷达又观测了自转一周。到目前为止，镜像解与每幅图像都相符。</translation>
    </message>
    <message>
        <source>Will the twin match the new images as well?</source>
        <extracomment>north-south, step 6: question</extracomment>
        <translation>镜像解也能符合新的图像吗？</translation>
    </message>
    <message>
        <source>Yes, a twin always does</source>
        <extracomment>north-south, step 6: choices</extracomment>
        <translation>能，镜像解总是符合</translation>
    </message>
    <message>
        <source>No, it fails</source>
        <extracomment>north-south, step 6: choices</extracomment>
        <translation>不能，它会失败</translation>
    </message>
    <message>
        <source>The twin is a reflection in one plane, and fools only a radar that looks along that plane. The new line of sight leaves it, so the wrong pole predicts the wrong echo. That is why observers follow an asteroid over a long, curved path across the sky, and add lightcurves.</source>
        <extracomment>north-south, step 6: explanation</extracomment>
        <translation>镜像解是关于某一个平面的反射，只能骗过沿该平面观测的雷达。新的视线离开了这个平面，错误的自转极便预言出错误的回波。因此，观测者会沿着天空中一段长而弯曲的路径跟踪小行星，并辅以光变曲线。</translation>
    </message>
    <message>
        <source>The rolling shutter</source>
        <extracomment>rolling-shutter: title</extracomment>
        <translation>卷帘快门</translation>
    </message>
    <message>
        <source>All rows at once</source>
        <extracomment>rolling-shutter, step 1: title</extracomment>
        <translation>所有行同时曝光</translation>
    </message>
    <message>
        <source>A square of artificial stars makes any distortion easy to see. This camera has a global shutter: all its rows are exposed during the same 40 ms. We will pan it to the right at 10° a second.</source>
        <extracomment>rolling-shutter, step 1: text</extracomment>
        <translation>排成正方形的人造星让任何畸变都一目了然。这台相机采用全局快门：所有行都在同一段 40 ms 内曝光。我们将让它以每秒 10° 向右转动。</translation>
    </message>
    <message>
        <source>What will the picture show?</source>
        <extracomment>rolling-shutter, step 1: question</extracomment>
        <translation>图像上会出现什么？</translation>
    </message>
    <message>
        <source>A square of streaks</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>由拖线组成的正方形</translation>
    </message>
    <message>
        <source>A leaning pattern of points</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>由星点组成的倾斜图案</translation>
    </message>
    <message>
        <source>A leaning pattern of streaks</source>
        <extracomment>rolling-shutter, step 1: choices</extracomment>
        <translation>由拖线组成的倾斜图案</translation>
    </message>
    <message>
        <source>Each star moves 15 pixels during the exposure, and leaves a streak. But all stars are recorded at the same time, so the pattern keeps its shape, and a star tracker can still recognise it.</source>
        <extracomment>rolling-shutter, step 1: explanation</extracomment>
        <translation>曝光期间每颗星移动 15 个像素，留下一条拖线。但所有的星都是同时记录的，所以图案保持原形，星敏感器仍能识别它。</translation>
    </message>
    <message>
        <source>One row after another</source>
        <extracomment>rolling-shutter, step 2: title</extracomment>
        <translation>逐行曝光</translation>
    </message>
    <message>
        <source>Most CMOS sensors have a rolling shutter, which exposes the rows in turn from top to bottom. Here each row will start 0.5 ms after the one above. The camera still pans right, so the stars drift left.</source>
        <extracomment>rolling-shutter, step 2: text</extracomment>
        <translation>大多数 CMOS 传感器采用卷帘快门，自上而下依次曝光各行。这里每一行将比上一行晚 0.5 ms 开始。相机仍向右转动，所以星向左漂移。</translation>
    </message>
    <message>
        <source>What happens to the square?</source>
        <extracomment>rolling-shutter, step 2: question
----------
rolling-shutter, step 4: question</extracomment>
        <translation>正方形会怎样？</translation>
    </message>
    <message>
        <source>It turns as a whole</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>整体转动</translation>
    </message>
    <message>
        <source>Its bottom slides to the left</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>底部滑向左边</translation>
    </message>
    <message>
        <source>Its bottom slides to the right</source>
        <extracomment>rolling-shutter, step 2: choices</extracomment>
        <translation>底部滑向右边</translation>
    </message>
    <message>
        <source>The lower rows are exposed later, when the stars have drifted further left. The rows stay level, but the columns lean by 11°. The picture no longer shows one moment, and the angles between its stars are wrong.</source>
        <extracomment>rolling-shutter, step 2: explanation</extracomment>
        <translation>下面的行曝光较晚，那时星已向左漂得更远。各行仍保持水平，各列却倾斜了 11°。图像记录的不再是同一时刻，其中星与星之间的角距是错的。</translation>
    </message>
    <message>
        <source>A shorter exposure</source>
        <extracomment>rolling-shutter, step 3: title</extracomment>
        <translation>更短的曝光</translation>
    </message>
    <message>
        <source>A photographer freezes motion with a short exposure. We will cut ours from 40 ms to 2 ms.</source>
        <extracomment>rolling-shutter, step 3: text</extracomment>
        <translation>摄影师用短曝光来凝固运动。我们将把曝光时间从 40 ms 缩短到 2 ms。</translation>
    </message>
    <message>
        <source>What will that cure?</source>
        <extracomment>rolling-shutter, step 3: question</extracomment>
        <translation>这能消除什么？</translation>
    </message>
    <message>
        <source>The streaks and the lean</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>拖线和倾斜</translation>
    </message>
    <message>
        <source>Only the lean</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>只有倾斜</translation>
    </message>
    <message>
        <source>Only the streaks</source>
        <extracomment>rolling-shutter, step 3: choices</extracomment>
        <translation>只有拖线</translation>
    </message>
    <message>
        <source>Streaks depend on how long each row is exposed. The lean depends on the delay from one row to the next, and that has not changed. The picture now looks sharp and trustworthy, but is just as distorted. Only a shorter delay, or a slower turn, reduces the lean.</source>
        <extracomment>rolling-shutter, step 3: explanation</extracomment>
        <translation>拖线取决于每一行的曝光时间。倾斜取决于相邻两行之间的延迟，而这一点没有改变。图像现在看起来清晰可信，畸变却丝毫未减。只有缩短延迟或放慢转动，才能减小倾斜。</translation>
    </message>
    <message>
        <source>Along the columns</source>
        <extracomment>rolling-shutter, step 4: title</extracomment>
        <translation>沿着列的方向</translation>
    </message>
    <message>
        <source>The camera is at rest again. Now we will tilt it upwards at 10° a second, so that the stars drift down, the same way as the shutter rolls.</source>
        <extracomment>rolling-shutter, step 4: text</extracomment>
        <translation>相机恢复静止。现在我们将让它以每秒 10° 向上仰起，使星向下漂移，与快门扫描的方向相同。</translation>
    </message>
    <message>
        <source>It becomes taller</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>变高</translation>
    </message>
    <message>
        <source>It becomes shorter</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>变矮</translation>
    </message>
    <message>
        <source>It leans</source>
        <extracomment>rolling-shutter, step 4: choices</extracomment>
        <translation>变斜</translation>
    </message>
    <message>
        <source>A spinning camera</source>
        <extracomment>rolling-shutter, step 5: title</extracomment>
        <translation>旋转的相机</translation>
    </message>
    <message>
        <source>Last, the spacecraft tumbles, and the camera spins about its own line of sight at 200° a second.</source>
        <extracomment>rolling-shutter, step 5: text</extracomment>
        <translation>最后，航天器发生翻滚，相机以每秒 200° 绕自身的视轴旋转。</translation>
    </message>
    <message>
        <source>What happens to the columns of stars?</source>
        <extracomment>rolling-shutter, step 5: question</extracomment>
        <translation>各列星会怎样？</translation>
    </message>
    <message>
        <source>They turn, and stay straight</source>
        <extracomment>rolling-shutter, step 5: choices</extracomment>
        <translation>发生转动，但仍是直线</translation>
    </message>
    <message>
        <source>They bend into curves</source>
        <extracomment>rolling-shutter, step 5: choices</extracomment>
        <translation>弯成曲线</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>rolling-shutter, step 5: choices
----------
vertex-model, step 2: choices</extracomment>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Each row sees the pattern turned by another angle, so straight lines bend, like a propeller filmed with a phone. A tracker that knows its rate of turn can undo all these distortions, since a star&apos;s row tells exactly when it was seen.</source>
        <extracomment>rolling-shutter, step 5: explanation</extracomment>
        <translation>每一行看到的图案都转过了不同的角度，所以直线变弯了，就像用手机拍摄的螺旋桨。星敏感器只要知道自己的角速度，就能消除所有这些畸变，因为星所在的行准确地表明了它被记录的时刻。</translation>
    </message>
    <message>
        <source>Self-calibration</source>
        <extracomment>self-calibration: title</extracomment>
        <translation>自校准</translation>
    </message>
    <message>
        <source>The air above each dish</source>
        <extracomment>self-calibration, step 1: title</extracomment>
        <translation>每面天线上方的空气</translation>
    </message>
    <message>
        <source>Ten dishes across a continent see two points, of 2 and 1 Jy. The air above each dish delays the waves by an unknown and changing amount. We will let each dish&apos;s phase wander by 60°.</source>
        <extracomment>self-calibration, step 1: text</extracomment>
        <translation>横跨一个大陆的十面天线观测 2 Jy 和 1 Jy 的两个点源。每面天线上方的空气都使电波产生未知且多变的延迟。我们将让每面天线的相位起伏 60°。</translation>
    </message>
    <message>
        <source>What happens to the two points?</source>
        <extracomment>self-calibration, step 1: question</extracomment>
        <translation>这两个点会怎样？</translation>
    </message>
    <message>
        <source>They move</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>它们会移动</translation>
    </message>
    <message>
        <source>They fade, and their light is scattered</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>它们变暗，光被散开</translation>
    </message>
    <message>
        <source>Nothing, since the errors average out</source>
        <extracomment>self-calibration, step 1: choices</extracomment>
        <translation>不变，因为误差会平均掉</translation>
    </message>
    <message>
        <source>Round a triangle</source>
        <extracomment>self-calibration, step 2: title</extracomment>
        <translation>绕三角形一周</translation>
    </message>
    <message>
        <source>The sky is now a single point. The plot shows the sum of the phases of three baselines that form a triangle. It is near zero. We will make the errors three times as large.</source>
        <extracomment>self-calibration, step 2: text</extracomment>
        <translation>现在天空中只有一个点源。图中是构成三角形的三条基线的相位之和，它接近零。我们将把误差增大到三倍。</translation>
    </message>
    <message>
        <source>What happens to the sum?</source>
        <extracomment>self-calibration, step 2: question</extracomment>
        <translation>这个和会怎样？</translation>
    </message>
    <message>
        <source>It scatters three times as much</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>弥散增大到三倍</translation>
    </message>
    <message>
        <source>It scatters over the whole circle</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>散布到整个圆周</translation>
    </message>
    <message>
        <source>It stays near zero</source>
        <extracomment>self-calibration, step 2: choices</extracomment>
        <translation>仍然接近零</translation>
    </message>
    <message>
        <source>Each dish&apos;s error enters one baseline of the triangle with a plus and the next with a minus, so it cancels. This closure phase belongs to the source alone.</source>
        <extracomment>self-calibration, step 2: explanation</extracomment>
        <translation>每面天线的误差以正号进入三角形的一条基线，又以负号进入下一条，于是相互抵消。这个闭合相位只取决于源。</translation>
    </message>
    <message>
        <source>The source as its own calibrator</source>
        <extracomment>self-calibration, step 3: title</extracomment>
        <translation>源作为自己的校准源</translation>
    </message>
    <message>
        <source>The two points are back, and lost in the errors. But at each moment there are 45 measured phases and only 9 unknown differences between the dishes. Self-calibration takes turns: it fits the errors to a model, and the model to the corrected data.</source>
        <extracomment>self-calibration, step 3: text</extracomment>
        <translation>两个点源回来了，却淹没在误差中。但每一时刻有 45 个测得的相位，而天线之间只有 9 个未知的差值。自校准交替进行：按模型拟合误差，再按改正后的数据拟合模型。</translation>
    </message>
    <message>
        <source>What can it not bring back?</source>
        <extracomment>self-calibration, step 3: question</extracomment>
        <translation>它不能恢复什么？</translation>
    </message>
    <message>
        <source>The fainter point</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>较暗的点</translation>
    </message>
    <message>
        <source>The distance between the points</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>两点之间的距离</translation>
    </message>
    <message>
        <source>Their place on the sky</source>
        <extracomment>self-calibration, step 3: choices</extracomment>
        <translation>它们在天空中的位置</translation>
    </message>
    <message>
        <source>Moving the whole source changes the phases just as errors at the dishes could. So the brighter point lands in the middle, where the first model was. Its companion returns with the right flux, distance and direction.</source>
        <extracomment>self-calibration, step 3: explanation</extracomment>
        <translation>移动整个源引起的相位变化，与天线误差可能引起的完全一样。所以较亮的点落在中央，即最初模型所在之处。它的伴源则以正确的流量、距离和方向重现。</translation>
    </message>
    <message>
        <source>Undersampled stars</source>
        <extracomment>undersampling: title</extracomment>
        <translation>欠采样的星像</translation>
    </message>
    <message>
        <source>Is sharper better?</source>
        <extracomment>undersampling, step 1: title</extracomment>
        <translation>越清晰越好吗？</translation>
    </message>
    <message>
        <source>A star tracker finds each star&apos;s centroid, the balance point of its light, to a small part of a pixel. The plot shows each star&apos;s error. This lens blurs a star with a sigma of 0.8 pixels, and we will focus it to 0.1.</source>
        <extracomment>undersampling, step 1: text</extracomment>
        <translation>星敏感器求出每颗星的质心，即星光的重心，精度远小于一个像素。图中显示了每颗星的误差。这个镜头使星像模糊，σ 为 0.8 像素，我们将把它调焦到 0.1。</translation>
    </message>
    <message>
        <source>What happens to the errors of the bright stars?</source>
        <extracomment>undersampling, step 1: question</extracomment>
        <translation>亮星的误差会怎样？</translation>
    </message>
    <message>
        <source>They shrink</source>
        <extracomment>undersampling, step 1: choices</extracomment>
        <translation>减小</translation>
    </message>
    <message>
        <source>They stay the same</source>
        <extracomment>undersampling, step 1: choices
----------
undersampling, step 5: choices</extracomment>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>They grow</source>
        <extracomment>undersampling, step 1: choices
----------
undersampling, step 5: choices</extracomment>
        <translation>增大</translation>
    </message>
    <message>
        <source>They grow from about a hundredth of a pixel to about 0.3. Most stars now light a single pixel, which tells that the star is inside it, but not where. An image with finer detail than its pixels can record is called undersampled.</source>
        <extracomment>undersampling, step 1: explanation</extracomment>
        <translation>误差从约百分之一像素增大到约 0.3 像素。现在大多数星只照亮一个像素，这只能说明星在该像素内，却无法说明在何处。细节比像素所能记录的更精细的图像，称为欠采样图像。</translation>
    </message>
    <message>
        <source>More light</source>
        <extracomment>undersampling, step 2: title</extracomment>
        <translation>更多的光</translation>
    </message>
    <message>
        <source>Errors that come from photon noise are halved by four times as much light. We will expose four times as long.</source>
        <extracomment>undersampling, step 2: text</extracomment>
        <translation>光量变为四倍，光子噪声引起的误差就减半。我们将把曝光时间延长到四倍。</translation>
    </message>
    <message>
        <source>What happens to the errors of these sharp stars?</source>
        <extracomment>undersampling, step 2: question</extracomment>
        <translation>这些锐利星像的误差会怎样？</translation>
    </message>
    <message>
        <source>They are halved</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>减半</translation>
    </message>
    <message>
        <source>They hardly change</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>They fall to a quarter</source>
        <extracomment>undersampling, step 2: choices</extracomment>
        <translation>降到四分之一</translation>
    </message>
    <message>
        <source>This error is not noise. It depends on where a star falls within its pixel, and comes out the same in every exposure. The plot gave that away already: bright stars were no better than faint ones.</source>
        <extracomment>undersampling, step 2: explanation</extracomment>
        <translation>这种误差不是噪声。它取决于星落在像素内的什么位置，每次曝光都一样。图中其实早有迹象：亮星并不比暗星测得更准。</translation>
    </message>
    <message>
        <source>Locked to the pixel</source>
        <extracomment>undersampling, step 3: title</extracomment>
        <translation>锁定在像素上</translation>
    </message>
    <message>
        <source>How far will its measured centroid move?</source>
        <extracomment>undersampling, step 3: question</extracomment>
        <translation>测得的质心会移动多远？</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <extracomment>coherence, step 2: choices
----------
undersampling, step 3: choices</extracomment>
        <translation>几乎不动</translation>
    </message>
    <message>
        <source>The shutter has to chase the stars, and catches the lower ones only after they have moved further down. They run at 19% of its speed, so the pattern is stretched by $1/(1 - 0.19)$, or 24%. With a negative rate they run against it, and the pattern is squeezed.</source>
        <extracomment>rolling-shutter, step 4: explanation</extracomment>
        <translation>快门不得不追赶星，等追上下方的星时，它们已经又向下移动了一段。星的速度是快门的 19%，所以图案被拉长到 $1/(1 - 0.19)$ 倍，即拉长 24%。角速度为负时，星迎着快门运动，图案就被压缩。</translation>
    </message>
    <message>
        <source>A point is bright because all baselines add up in phase there. With these errors only a third of the signal still does, and the rest is spread over the image. Phases that scatter by $s$ radians leave the share $\exp(-s^2)$.</source>
        <extracomment>self-calibration, step 1: explanation</extracomment>
        <translation>点之所以亮，是因为所有基线在那里同相叠加。有了这些误差，只有三分之一的信号还能如此，其余的散布到整幅图像上。相位起伏为 $s$ 弧度时，留下的比例是 $\exp(-s^2)$。</translation>
    </message>
    <message>
        <source>Here is the star of the close-up by itself, sharp, without any noise, in the middle of a pixel. The mark shows its true position. We will turn the camera, so that the star moves by a quarter of a pixel.</source>
        <extracomment>undersampling, step 3: text</extracomment>
        <translation>这里单独显示特写中的那颗星，星像锐利，没有任何噪声，位于一个像素的中心。标记表示它的真实位置。我们将转动相机，使这颗星移动四分之一像素。</translation>
    </message>
    <message>
        <source>A quarter of a pixel</source>
        <extracomment>undersampling, step 3: choices</extracomment>
        <translation>四分之一像素</translation>
    </message>
    <message>
        <source>A whole pixel</source>
        <extracomment>undersampling, step 3: choices</extracomment>
        <translation>整整一个像素</translation>
    </message>
    <message>
        <source>The mark has moved, but the same pixel still holds 99% of the light. The centroid sticks to a pixel&apos;s centre, and then jumps when the star crosses the border. This is called pixel locking. A slowly turning spacecraft would seem to move in jerks.</source>
        <extracomment>undersampling, step 3: explanation</extracomment>
        <translation>标记移动了，但 99% 的光仍落在同一个像素中。质心粘在像素中心，等星越过边界时才突然跳变。这称为像素锁定。缓慢转动的航天器看起来会像在一顿一顿地运动。</translation>
    </message>
    <message>
        <source>Blur on purpose</source>
        <extracomment>undersampling, step 4: title</extracomment>
        <translation>有意模糊</translation>
    </message>
    <message>
        <source>The neighbours now share the light, and the one on the right gets more than the one on the left. That balance tells where the star is within its pixel. Star trackers are therefore slightly defocused on purpose.</source>
        <extracomment>undersampling, step 4: explanation</extracomment>
        <translation>现在相邻像素也分到了光，右边的比左边的多。这个比例表明了星在像素内的位置。因此，星敏感器都有意略微离焦。</translation>
    </message>
    <message>
        <source>Too much of a good thing</source>
        <extracomment>undersampling, step 5: title</extracomment>
        <translation>过犹不及</translation>
    </message>
    <message>
        <source>We are back under the real sky, with noise in every pixel and a sigma of 0.8 pixels. If some blur helps, more might help more. We will try a sigma of 3 pixels.</source>
        <extracomment>undersampling, step 5: text</extracomment>
        <translation>我们回到真实的星空下，每个像素都有噪声，σ 为 0.8 像素。既然一点模糊有好处，再多一些也许更好。我们来试试 σ 为 3 像素。</translation>
    </message>
    <message>
        <source>What happens to the errors of the faint stars?</source>
        <extracomment>undersampling, step 5: question</extracomment>
        <translation>暗星的误差会怎样？</translation>
    </message>
    <message>
        <source>They shrink further</source>
        <extracomment>undersampling, step 5: choices</extracomment>
        <translation>进一步减小</translation>
    </message>
    <message>
        <source>The same light now covers 14 times as many pixels, each with its own noise, and a broad hump has no sharp middle. Neighbours begin to merge, too. The best sigma is a compromise, usually between 0.5 and 1 pixel. Drag it, and watch the median error.</source>
        <extracomment>undersampling, step 5: explanation</extracomment>
        <translation>同样多的光现在覆盖了 14 倍的像素，每个像素都有自己的噪声，而宽缓的鼓包没有明确的中心。相邻的星也开始连成一片。最佳的 σ 是一种折中，通常在 0.5 到 1 像素之间。拖动它，观察误差的中位数。</translation>
    </message>
    <message>
        <source>From an ellipsoid to a vertex model</source>
        <extracomment>vertex-model: title</extracomment>
        <translation>从椭球到顶点模型</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <extracomment>vertex-model, step 1: title</extracomment>
        <translation>三个数</translation>
    </message>
    <message>
        <source>Here is one of ten radar images of an unknown asteroid, and a ball as a first guess. A fit changes the model until its images match. The reduced χ² measures the misfit, and is about 1 when only noise is left.</source>
        <extracomment>vertex-model, step 1: text</extracomment>
        <translation>这是一颗未知小行星的十幅雷达图像之一，初始估计是一个球。拟合会不断修改模型，直到它的图像与观测相符。约化 χ² 衡量失配程度，只剩下噪声时约为 1。</translation>
    </message>
    <message>
        <source>The fit will adjust the three axes of an ellipsoid. What will the residual show?</source>
        <extracomment>vertex-model, step 1: question</extracomment>
        <translation>拟合将调整椭球的三个轴。残差中会出现什么？</translation>
    </message>
    <message>
        <source>Only noise</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>只有噪声</translation>
    </message>
    <message>
        <source>A weaker pattern</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>更弱的图案</translation>
    </message>
    <message>
        <source>A stronger pattern</source>
        <extracomment>vertex-model, step 1: choices</extracomment>
        <translation>更强的图案</translation>
    </message>
    <message>
        <source>An ellipsoid finds the size and the elongation, so χ² falls. But it has no corners, hills or hollows, and their echoes remain in the residual. Modellers still start here: with so few numbers to adjust, a fit seldom gets lost.</source>
        <extracomment>vertex-model, step 1: explanation</extracomment>
        <translation>椭球找到了大小和伸长程度，所以 χ² 下降了。但它没有棱角、山丘或洼地，这些地形的回波仍留在残差中。建模者依然从这里起步：要调整的数很少，拟合不容易迷失方向。</translation>
    </message>
    <message>
        <source>Broad waves</source>
        <extracomment>vertex-model, step 2: title</extracomment>
        <translation>宽缓的起伏</translation>
    </message>
    <message>
        <source>The same shape is now written as a sum of spherical harmonics: waves in the radius that run round the body. Degree 3 allows up to three waves in one circuit, and has 16 numbers to adjust.</source>
        <extracomment>vertex-model, step 2: text</extracomment>
        <translation>现在把同一形状写成球谐函数之和，也就是半径绕天体一周的波状起伏。阶数为 3 时，一周最多有三个波，共有 16 个数可供调整。</translation>
    </message>
    <message>
        <source>What will the next fit add to the model?</source>
        <extracomment>vertex-model, step 2: question</extracomment>
        <translation>下一次拟合会给模型增添什么？</translation>
    </message>
    <message>
        <source>Craters and small hills</source>
        <extracomment>vertex-model, step 2: choices</extracomment>
        <translation>撞击坑和小山丘</translation>
    </message>
    <message>
        <source>A lopsided overall shape</source>
        <extracomment>vertex-model, step 2: choices</extracomment>
        <translation>不对称的整体形状</translation>
    </message>
    <message>
        <source>The shortest wave spans 120°, so the model can become a pear or a rounded triangle, but cannot hold anything much narrower than 60°. χ² falls again. What is left in the residual comes from smaller features.</source>
        <extracomment>vertex-model, step 2: explanation</extracomment>
        <translation>最短的波跨越 120°，所以模型可以变成梨形或圆角三角形，却无法表现比 60° 窄得多的结构。χ² 再次下降。残差中剩下的部分来自更小的地形。</translation>
    </message>
    <message>
        <source>Every vertex for itself</source>
        <extracomment>vertex-model, step 3: title</extracomment>
        <translation>每个顶点各行其是</translation>
    </message>
    <message>
        <source>Now the surface is a mesh of 642 vertices, and each can move in or out by itself. It starts from the harmonic model, so the fit only has to add the detail. The ten images have 23,040 pixels.</source>
        <extracomment>vertex-model, step 3: text</extracomment>
        <translation>现在表面是含 642 个顶点的网格，每个顶点都能独立地向内或向外移动。它从球谐模型出发，所以拟合只需补上细节。十幅图像共有 23040 个像素。</translation>
    </message>
    <message>
        <source>How low will the reduced χ² go?</source>
        <extracomment>vertex-model, step 3: question</extracomment>
        <translation>约化 χ² 会降到多低？</translation>
    </message>
    <message>
        <source>Craters and hills appear, and the residual turns into noise. That noise is different in every pixel, and 642 numbers cannot follow 23,040 random values. A reduced χ² near 1 says that these data have little more to tell. Drag the model to turn it.</source>
        <extracomment>vertex-model, step 3: explanation</extracomment>
        <translation>撞击坑和山丘出现了，残差变成了噪声。每个像素的噪声各不相同，642 个数无法跟随 23040 个随机值。约化 χ² 接近 1，说明这些数据已提供不了多少新信息。拖动模型可以转动它。</translation>
    </message>
    <message>
        <source>Better than the truth?</source>
        <extracomment>vertex-model, step 4: title</extracomment>
        <translation>比真相还好？</translation>
    </message>
    <message>
        <source>These images were simulated, so for once we can look at the true shape. Note the fitted model&apos;s reduced χ², and its bumps and hollows.</source>
        <extracomment>vertex-model, step 4: text</extracomment>
        <translation>这些图像是模拟出来的，所以我们难得有机会看到真实形状。请留意拟合模型的约化 χ²，以及它的凸起和凹陷。</translation>
    </message>
    <message>
        <source>Which has the lower misfit?</source>
        <extracomment>vertex-model, step 4: question</extracomment>
        <translation>哪一个的失配更小？</translation>
    </message>
    <message>
        <source>The true shape</source>
        <extracomment>vertex-model, step 4: choices</extracomment>
        <translation>真实形状</translation>
    </message>
    <message>
        <source>The fitted model</source>
        <extracomment>vertex-model, step 4: choices</extracomment>
        <translation>拟合模型</translation>
    </message>
    <message>
        <source>The true shape leaves all of the noise in the residual. The fit has used its freedom to copy a little of that noise, and paid with small bumps that do not exist. So the lowest χ² does not mark the truest shape, and fine detail deserves doubt.</source>
        <extracomment>vertex-model, step 4: explanation</extracomment>
        <translation>真实形状把全部噪声都留在残差中。拟合则利用它的自由度复制了少许噪声，代价是出现了并不存在的小凸起。所以 χ² 最低并不意味着形状最真实，对细微的结构应当存疑。</translation>
    </message>
    <message>
        <source>The price of smoothness</source>
        <extracomment>vertex-model, step 5: title</extracomment>
        <translation>平滑的代价</translation>
    </message>
    <message>
        <source>Against false bumps, modellers add a penalty for roughness to χ², and the fit lowers the sum. Here its weight is very large, and the fit starts from the true shape.</source>
        <extracomment>vertex-model, step 5: text</extracomment>
        <translation>为抑制虚假的凸起，建模者在 χ² 上加一个粗糙度惩罚项，让拟合去降低两者之和。这里它的权重非常大，拟合从真实形状开始。</translation>
    </message>
    <message>
        <source>What will the fit do to the true shape?</source>
        <extracomment>vertex-model, step 5: question</extracomment>
        <translation>拟合会对真实形状做什么？</translation>
    </message>
    <message>
        <source>Leave it alone</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Deepen its craters</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>加深撞击坑</translation>
    </message>
    <message>
        <source>Smooth its craters away</source>
        <extracomment>vertex-model, step 5: choices</extracomment>
        <translation>抹平撞击坑</translation>
    </message>
    <message>
        <source>A penalty cannot tell real relief from false. This one gives up real craters for smoothness, and χ² rises. A good weight is about the largest that still leaves only noise in the residual. Try smaller ones, and press Fit.</source>
        <extracomment>vertex-model, step 5: explanation</extracomment>
        <translation>惩罚项分不清地形的真假。这里它为了平滑而舍弃了真实的撞击坑，χ² 随之上升。合适的权重，大致是使残差中仍只有噪声的最大值。试试更小的权重，再单击“拟合”。</translation>
    </message>
    <message>
        <source>The w term</source>
        <extracomment>w-term: title</extracomment>
        <translation>w 项</translation>
    </message>
    <message>
        <source>The sky is not flat</source>
        <extracomment>w-term, step 1: title</extracomment>
        <translation>天空不是平的</translation>
    </message>
    <message>
        <source>A baseline has two parts across the line of sight, u and v, and one along it, w. A plain Fourier transform ignores w, and so treats the sky as flat. That works for these 49 equal sources, which span 4°.</source>
        <extracomment>w-term, step 1: text</extracomment>
        <translation>基线有两个垂直于视线的分量 u 和 v，以及一个沿视线的分量 w。普通的傅里叶变换忽略 w，也就是把天空当作平面。对这 49 个跨度为 4°、亮度相同的源来说，这样做是可行的。</translation>
    </message>
    <message>
        <source>We will spread them over 16°. Which sources will suffer?</source>
        <extracomment>w-term, step 1: question</extracomment>
        <translation>我们将把它们散布到 16° 的范围。哪些源会受影响？</translation>
    </message>
    <message>
        <source>All of them alike</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>所有的源，程度相同</translation>
    </message>
    <message>
        <source>Those near the middle</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>靠近中心的源</translation>
    </message>
    <message>
        <source>Those near the edge</source>
        <extracomment>w-term, step 1: choices</extracomment>
        <translation>靠近边缘的源</translation>
    </message>
    <message>
        <source>Longer baselines</source>
        <extracomment>w-term, step 2: title</extracomment>
        <translation>更长的基线</translation>
    </message>
    <message>
        <source>We are back at the field of 4°, where all was well. For a sharper image, we will make the array four times as large.</source>
        <extracomment>w-term, step 2: text</extracomment>
        <translation>我们回到一切正常的 4° 视场。为了得到更清晰的图像，我们将把阵列扩大到四倍。</translation>
    </message>
    <message>
        <source>What happens to the sources in the corners?</source>
        <extracomment>w-term, step 2: question</extracomment>
        <translation>四角的源会怎样？</translation>
    </message>
    <message>
        <source>They sharpen like the middle one</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>和中心的源一样变清晰</translation>
    </message>
    <message>
        <source>They smear and fade</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>变得弥散而暗淡</translation>
    </message>
    <message>
        <source>They stay as they are</source>
        <extracomment>w-term, step 2: choices</extracomment>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>w grows with the array, and the phase error with it. The middle sharpens, but the field that can be treated as flat shrinks. Its radius goes as the square root of the wavelength over the longest baseline. Sharp images of wide fields are the hard case.</source>
        <extracomment>w-term, step 2: explanation</extracomment>
        <translation>w 随阵列增大，相位误差也随之增大。中心变清晰了，但可以当作平面的视场却缩小了，其半径正比于波长与最长基线之比的平方根。既要大视场又要高分辨率，才是难题。</translation>
    </message>
    <message>
        <source>One moment</source>
        <extracomment>w-term, step 3: title</extracomment>
        <translation>一个瞬间</translation>
    </message>
    <message>
        <source>Here is the field of 16° again, observed for six hours. We will keep just one moment, when the field is 41° from the zenith. All the antennas stand on level ground.</source>
        <extracomment>w-term, step 3: text</extracomment>
        <translation>这又是那个 16° 的视场，观测了六小时。我们将只保留一个瞬间，那时视场距天顶 41°。所有天线都位于水平地面上。</translation>
    </message>
    <message>
        <source>What will the outer sources look like?</source>
        <extracomment>w-term, step 3: question</extracomment>
        <translation>外围的源会是什么样子？</translation>
    </message>
    <message>
        <source>Smeared, as now</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>和现在一样弥散</translation>
    </message>
    <message>
        <source>Sharp and in their places</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>清晰，且位置正确</translation>
    </message>
    <message>
        <source>Sharp, but in the wrong places</source>
        <extracomment>w-term, step 3: choices</extracomment>
        <translation>清晰，但位置不对</translation>
    </message>
    <message>
        <source>At one moment all baselines lie in one plane, so w is a fixed mixture of u and v. A phase error that is linear in u and v only shifts a source: the lattice is bent. As the Earth turns, the plane tilts and the shift changes. The smears were those wandering images.</source>
        <extracomment>w-term, step 3: explanation</extracomment>
        <translation>在同一瞬间，所有基线都在一个平面内，所以 w 是 u 和 v 的固定组合。与 u、v 成线性关系的相位误差只会使源移位：点阵被扭弯了。随着地球自转，这个平面不断倾斜，移位也随之变化。之前的弥散正是这些游移的像造成的。</translation>
    </message>
    <message>
        <source>Straight overhead</source>
        <extracomment>w-term, step 4: title</extracomment>
        <translation>正当头顶</translation>
    </message>
    <message>
        <source>We will take the same brief look at a field that is exactly overhead. It is still 16° wide, and w is still ignored.</source>
        <extracomment>w-term, step 4: text</extracomment>
        <translation>我们将对恰在天顶的视场作同样的短暂观测。视场仍宽 16°，也仍然忽略 w。</translation>
    </message>
    <message>
        <source>What happens to the bent lattice?</source>
        <extracomment>w-term, step 4: question</extracomment>
        <translation>扭弯的点阵会怎样？</translation>
    </message>
    <message>
        <source>It becomes straight</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>变直</translation>
    </message>
    <message>
        <source>It stays bent</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>仍然是弯的</translation>
    </message>
    <message>
        <source>It bends the other way</source>
        <extracomment>w-term, step 4: choices</extracomment>
        <translation>弯向另一边</translation>
    </message>
    <message>
        <source>Level baselines have no part along a vertical line of sight. So w is 0 for all of them, and the plain transform is exact, however wide the field. The error needs both a wide field and baselines that reach towards it.</source>
        <extracomment>w-term, step 4: explanation</extracomment>
        <translation>水平的基线在竖直的视线方向上没有分量。所以它们的 w 全都为 0，无论视场多宽，普通变换都是精确的。要产生这种误差，既要有大视场，又要有朝向视场伸展的基线。</translation>
    </message>
    <message>
        <source>Correcting for w</source>
        <extracomment>w-term, step 5: title</extracomment>
        <translation>改正 w 项</translation>
    </message>
    <message>
        <source>Real fields do not stay overhead, so here are the six hours again. W-stacking sorts the measurements into layers of similar w, transforms each layer, and takes its phase error out of every pixel before adding the layers.</source>
        <extracomment>w-term, step 5: text</extracomment>
        <translation>真实的视场不会一直停在天顶，所以我们再来看那六小时的观测。W 堆叠把测量值按相近的 w 分层，对每一层作变换，并在各层相加之前，从每个像素中去除该层的相位误差。</translation>
    </message>
    <message>
        <source>How much of the corner sources&apos; brightness will come back?</source>
        <extracomment>w-term, step 5: question</extracomment>
        <translation>四角的源能恢复多少亮度？</translation>
    </message>
    <message>
        <source>None, it was never measured</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>无法恢复，因为从未测到</translation>
    </message>
    <message>
        <source>About half</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>All of it</source>
        <extracomment>w-term, step 5: choices</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Nothing was wrong with the data. Each measurement&apos;s w is known, so its phase can be put right, and all 49 sources are equal again. The price is computing: one transform for each layer, and more layers for wider fields and longer baselines.</source>
        <extracomment>w-term, step 5: explanation</extracomment>
        <translation>数据本身没有任何问题。每个测量值的 w 都是已知的，所以其相位可以改正，49 个源又变得一样亮了。代价是计算量：每一层都要作一次变换，而视场越宽、基线越长，层数就越多。</translation>
    </message>
</context>
<context>
    <name>Skybeam</name>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Use at most so many CPU threads.</source>
        <translation>最多使用的 CPU 线程数。</translation>
    </message>
    <message>
        <source>Where to compute. auto takes a GPU that passes its check.</source>
        <translation>在何处计算。auto 选用通过检查的 GPU。</translation>
    </message>
    <message>
        <source>Set any parameter by its name in a project file.</source>
        <translation>按项目文件中的名称设置任意参数。</translation>
    </message>
    <message>
        <source>Run once for each value of a parameter: FROM:TO:POINTS, or A,B,C. Several make a grid.</source>
        <translation>对参数的每个取值各运行一次：FROM:TO:POINTS 或 A,B,C。多个参数构成网格。</translation>
    </message>
    <message>
        <source>--out is empty; name what to write</source>
        <translation>--out 为空；请指定要写入的位置</translation>
    </message>
    <message>
        <source>name a project file, or an example with --example</source>
        <translation>请指定项目文件，或用 --example 指定示例</translation>
    </message>
    <message>
        <source>Pack a lesson for a class, and count the answers.</source>
        <translation>为班级打包课程，并统计答案。</translation>
    </message>
    <message>
        <source>Replace the output if it exists.</source>
        <translation>输出已存在时将其替换。</translation>
    </message>
    <message>
        <source>Make one file of a lesson and its data.</source>
        <translation>把课程及其数据做成一个文件。</translation>
    </message>
    <message>
        <source>A .lesson file.</source>
        <translation>一个 .lesson 文件。</translation>
    </message>
    <message>
        <source>A .lessonpack file.</source>
        <translation>一个 .lessonpack 文件。</translation>
    </message>
    <message>
        <source>Take a lesson and its data out of a pack.</source>
        <translation>从课程包中取出课程及其数据。</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>一个新的或空的文件夹。</translation>
    </message>
    <message>
        <source>Count a class&apos;s answers by question.</source>
        <translation>按问题统计全班的答案。</translation>
    </message>
    <message>
        <source>The folder of .answers files.</source>
        <translation>存放 .answers 文件的文件夹。</translation>
    </message>
    <message>
        <source>A CSV file with a row for each student.</source>
        <translation>每名学生一行的 CSV 文件。</translation>
    </message>
    <message>
        <source>Carry out the job of a project file or a built-in example.</source>
        <translation>执行项目文件或内置示例的任务。</translation>
    </message>
    <message>
        <source>A built-in example, in place of a file.</source>
        <translation>用内置示例代替文件。</translation>
    </message>
    <message>
        <source>Start from this workspace&apos;s defaults, in place of a file.</source>
        <translation>从此工作区的默认值开始，不使用文件。</translation>
    </message>
    <message>
        <source>The command to carry out, whatever the project says.</source>
        <translation>要执行的命令，优先于项目中的设置。</translation>
    </message>
    <message>
        <source>Write here, whatever the project says.</source>
        <translation>写入此处，优先于项目中的设置。</translation>
    </message>
    <message>
        <source>List the CPU and the GPUs.</source>
        <translation>列出 CPU 和各 GPU。</translation>
    </message>
    <message>
        <source>Run every CUDA kernel on each GPU, and compare it with the CPU.</source>
        <translation>在每个 GPU 上运行所有 CUDA 核函数，并与 CPU 比较。</translation>
    </message>
    <message>
        <source>Open the window. See skybeam gui --help.</source>
        <translation>打开窗口。参见 skybeam gui --help。</translation>
    </message>
    <message>
        <source>Asteroid shapes, X-ray beamlines, radio images and star fields.</source>
        <translation>小行星形状、X 射线光束线、射电图像与星场。</translation>
    </message>
    <message>
        <source>Print every command and parameter as JSON.</source>
        <translation>以 JSON 输出所有命令和参数。</translation>
    </message>
    <message>
        <source>%1; see %2 --help</source>
        <translation>%1；参见 %2 --help</translation>
    </message>
    <message>
        <source>%1 is not supported, so the view has no marks</source>
        <translation>不支持 %1，因此视图中没有标记</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; is not supported; choose one of %2</source>
        <translation>不支持操作“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; needs an obs file; name one</source>
        <translation>操作“%1”需要 obs 文件；请指定一个</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; writes files, and never over its inputs; name a folder with --out</source>
        <translation>操作“%1”会写入文件，且绝不覆盖输入；请用 --out 指定文件夹</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A frame, a file of lightcurves (DAMIT, ALCDEF or date, magnitude, error), a folder of such files, or a list of them with rows like &apos;frame.dat 2002-02-06T02:03:25 SDEV COM_ROW&apos;.</source>
        <translation>一帧数据、光变曲线文件（DAMIT、ALCDEF，或日期、星等、误差三列）、此类文件所在的文件夹，或其列表，每行形如“frame.dat 2002-02-06T02:03:25 SDEV COM_ROW”。</translation>
    </message>
    <message>
        <source>Ephemeris</source>
        <translation>历表</translation>
    </message>
    <message>
        <source>A saved Horizons observer table with the quantities 1 and 20. DAMIT&apos;s lightcurves need none. A second file of lightcurves may stand here too.</source>
        <translation>已保存的 Horizons 观测者表，含量 1 和 20。DAMIT 的光变曲线不需要。此处也可以是第二个光变曲线文件。</translation>
    </message>
    <message>
        <source>More data</source>
        <translation>更多数据</translation>
    </message>
    <message>
        <source>Any further files of either kind. As a parameter, it has one in each line, relative to the folder of the first.</source>
        <translation>任意多个这两类文件。作为参数时每行一个，路径相对于第一个文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Makes a par, a mod and an obs file from frames or lightcurves and a Horizons table.</source>
        <translation>由帧或光变曲线以及 Horizons 表生成 par、mod 和 obs 文件。</translation>
    </message>
    <message>
        <source>A folder for start.par, start.mod, start.obs and a copy of the data.</source>
        <translation>存放 start.par、start.mod、start.obs 及数据副本的文件夹。</translation>
    </message>
    <message>
        <source>Asteroid shapes from radar and lightcurves, in SHAPE&apos;s files.</source>
        <translation>由雷达数据和光变曲线求小行星形状，使用 SHAPE 的文件。</translation>
    </message>
    <message>
        <source>Scores a model against observations.</source>
        <translation>对照观测为模型评分。</translation>
    </message>
    <message>
        <source>A folder for the observed, modelled and residual frames.</source>
        <translation>存放观测帧、模型帧和残差帧的文件夹。</translation>
    </message>
    <message>
        <source>Fits the free parameters. Interrupted, it writes its best model so far.</source>
        <translation>拟合自由参数。若被中断，则写出目前最佳的模型。</translation>
    </message>
    <message>
        <source>A folder for fitted.mod and fitted.obs.</source>
        <translation>存放 fitted.mod 和 fitted.obs 的文件夹。</translation>
    </message>
    <message>
        <source>Builds a shape model unattended: pole search, harmonics, then vertices.</source>
        <translation>自动构建形状模型：先搜索自转极，再拟合球谐，最后拟合顶点。</translation>
    </message>
    <message>
        <source>the model is finished, but its errors were stopped; the job &apos;table&apos; gives them</source>
        <translation>模型已完成，但误差计算被停止；任务 &apos;table&apos; 可给出误差</translation>
    </message>
    <message>
        <source>A folder for fitted.par, fitted.mod, fitted.obs, shape.obj, the rivals, and the table with errors.</source>
        <translation>存放 fitted.par、fitted.mod、fitted.obs、shape.obj、备选解和带误差表格的文件夹。</translation>
    </message>
    <message>
        <source>Ranks poles all over the sky, and periods in a range, by how well an ellipsoid fits.</source>
        <translation>按椭球的拟合优度，为全天的自转极和给定范围内的周期排名。</translation>
    </message>
    <message>
        <source>A folder for poles.csv, periods.csv, and best.mod and best.obs with the best spin.</source>
        <translation>存放 poles.csv、periods.csv，以及采用最佳自转的 best.mod 和 best.obs 的文件夹。</translation>
    </message>
    <message>
        <source>Gives the table and the figures of a paper, with errors from an ensemble of refits.</source>
        <translation>给出论文所需的表格和插图，误差来自一组重新拟合。</translation>
    </message>
    <message>
        <source>A folder for table.csv, table.tex, the spin files and the pictures.</source>
        <translation>存放 table.csv、table.tex、自转文件和图片的文件夹。</translation>
    </message>
    <message>
        <source>Gives the gravity, the potential and the slope of each facet, for a uniform density.</source>
        <translation>在密度均匀的假设下，给出每个面元的重力、势和坡度。</translation>
    </message>
    <message>
        <source>Scores a binary or a triple, whose satellites follow Kepler&apos;s orbits.</source>
        <translation>评估双体或三体系统，其卫星沿开普勒轨道运行。</translation>
    </message>
    <message>
        <source>Shows which places on the body give which parts of an echo.</source>
        <translation>显示回波的各部分来自天体上的哪些位置。</translation>
    </message>
    <message>
        <source>A folder for pictures of the sky and of the echo, and a list of the facets.</source>
        <translation>用于存放天空图、回波图和面元列表的文件夹。</translation>
    </message>
    <message>
        <source>Estimates the formal errors of the free parameters.</source>
        <translation>估计自由参数的形式误差。</translation>
    </message>
    <message>
        <source>A folder for covar.dat.</source>
        <translation>存放 covar.dat 的文件夹。</translation>
    </message>
    <message>
        <source>Writes the model and the observations, as edited, converted or simulated.</source>
        <translation>写出经编辑、转换或模拟后的模型和观测。</translation>
    </message>
    <message>
        <source>A folder for model.mod, model.obs and any simulated data.</source>
        <translation>存放 model.mod、model.obs 及模拟数据（如有）的文件夹。</translation>
    </message>
    <message>
        <source>Writes the model&apos;s surface.</source>
        <translation>写出模型的表面。</translation>
    </message>
    <message>
        <source>An .obj, .stl or .ply file.</source>
        <translation>.obj、.stl 或 .ply 文件。</translation>
    </message>
    <message>
        <source>Draws the model from one direction.</source>
        <translation>从一个方向绘制模型。</translation>
    </message>
    <message>
        <source>A folder for view_LON_LAT.pgm.</source>
        <translation>存放 view_LON_LAT.pgm 的文件夹。</translation>
    </message>
    <message>
        <source>Gives the volume, the centre of mass, the inertia and the principal axes.</source>
        <translation>给出体积、质心、转动惯量和主轴。</translation>
    </message>
    <message>
        <source>A folder for six views along the principal axes.</source>
        <translation>存放沿主轴的六个视图的文件夹。</translation>
    </message>
    <message>
        <source>Does what the par file&apos;s action says, as SHAPE would.</source>
        <translation>像 SHAPE 一样执行 par 文件中 action 指定的操作。</translation>
    </message>
    <message>
        <source>A folder for what the action writes.</source>
        <translation>存放该操作输出的文件夹。</translation>
    </message>
    <message>
        <source>A folder for model.mod and model.obs.</source>
        <translation>存放 model.mod 和 model.obs 的文件夹。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Of the ray file, --distance, --x, --z and the output&apos;s axes.</source>
        <translation>用于光线文件、--distance、--x、--z 和输出的坐标轴。</translation>
    </message>
    <message>
        <source>Fit: %1</source>
        <translation>拟合：%1</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>To the detector; 0 proposes one.</source>
        <translation>到探测器的距离；为 0 时自动建议。</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x 起点</translation>
    </message>
    <message>
        <source>The first pixel.</source>
        <translation>第一个像素。</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x 终点</translation>
    </message>
    <message>
        <source>One step after the last pixel.</source>
        <translation>最后一个像素之后一步。</translation>
    </message>
    <message>
        <source>z from</source>
        <translation>z 起点</translation>
    </message>
    <message>
        <source>z to</source>
        <translation>z 终点</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>探测器</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>For a prerefl file: a formula or a NIST compound, such as Rh.</source>
        <translation>用于 prerefl 文件：化学式或 NIST 化合物，如 Rh。</translation>
    </message>
    <message>
        <source>the components overlap, and their common part would weigh twice; join them in one mesh, and import that</source>
        <translation>各组件相互重叠，公共部分的质量会被计算两次；请合并为一个网格后导入</translation>
    </message>
    <message>
        <source>at the period of %1 hours, loose material would leave %2% of the surface; check the period and the density</source>
        <translation>周期为 %1 小时时，%2% 的表面上的松散物质会飞离；请检查周期和密度</translation>
    </message>
    <message>
        <source>Effective gravity</source>
        <translation>有效重力</translation>
    </message>
    <message>
        <source>Geopotential</source>
        <translation>重力势</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Mean slope</source>
        <translation>平均坡度</translation>
    </message>
    <message>
        <source>Save Gravity…</source>
        <translation>保存重力…</translation>
    </message>
    <message>
        <source>0 takes the usual density of an element or a NIST compound.</source>
        <translation>为 0 时取元素或 NIST 化合物的常规密度。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>反射晶面</translation>
    </message>
    <message>
        <source>For a bragg file: a crystal and its Miller indices, such as Si 111.</source>
        <translation>用于 bragg 文件：晶体及其米勒指数，如 Si 111。</translation>
    </message>
    <message>
        <source>Temperature factor</source>
        <translation>温度因子</translation>
    </message>
    <message>
        <source>The Debye-Waller factor of a named reflection.</source>
        <translation>所指定反射晶面的德拜-沃勒因子。</translation>
    </message>
    <message>
        <source>Energy from</source>
        <translation>能量下限</translation>
    </message>
    <message>
        <source>The lowest photon energy.</source>
        <translation>最低光子能量。</translation>
    </message>
    <message>
        <source>Energy to</source>
        <translation>能量上限</translation>
    </message>
    <message>
        <source>The highest photon energy.</source>
        <translation>最高光子能量。</translation>
    </message>
    <message>
        <source>give either a material, as in --formula Rh, or a reflection, as in --reflection &apos;Si 111&apos;</source>
        <translation>请给出材料（如 --formula Rh）或反射晶面（如 --reflection &apos;Si 111&apos;），二者择一</translation>
    </message>
    <message>
        <source>the band runs from %1 to %2 eV; it must start above 0, and rise</source>
        <translation>能量范围为 %1 至 %2 eV；起点必须大于 0，且终点大于起点</translation>
    </message>
    <message>
        <source>the rays have random phases, so this sum of their waves is speckle; leave the method on auto for the partially coherent intensity</source>
        <translation>光线的相位是随机的，所以其波的叠加是散斑；要得到部分相干强度，请将方法保持为 auto</translation>
    </message>
    <message>
        <source>Element %1</source>
        <translation>元件 %1</translation>
    </message>
    <message>
        <source>Stack %1 of element %2</source>
        <translation>元件 %2 的透镜组 %1</translation>
    </message>
    <message>
        <source>Screen %1 of element %2</source>
        <translation>元件 %2 的屏 %1</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Trace X-rays through a beamline, and diffract them.</source>
        <translation>追迹 X 射线通过光束线的过程，并计算衍射。</translation>
    </message>
    <message>
        <source>Trace a beamline, and report the beam. Set an element&apos;s parameters with --set element2.pitch_urad=1.</source>
        <translation>追迹光束线并报告光束。可用 --set element2.pitch_urad=1 设置元件参数。</translation>
    </message>
    <message>
        <source>A folder for begin.dat and star.NN.</source>
        <translation>存放 begin.dat 和 star.NN 的文件夹。</translation>
    </message>
    <message>
        <source>Add the spherical waves of rays, or of a system&apos;s, on a detector.</source>
        <translation>在探测器上叠加给定光线或某系统光线的球面波。</translation>
    </message>
    <message>
        <source>The intensity: a FITS image, or by its ending EDF or text.</source>
        <translation>强度：FITS 图像，或按扩展名写为 EDF 或文本。</translation>
    </message>
    <message>
        <source>Trace a beamline into an image of any quantity against any other.</source>
        <translation>追迹光束线，生成任意两个物理量的分布图。</translation>
    </message>
    <message>
        <source>A FITS image.</source>
        <translation>FITS 图像。</translation>
    </message>
    <message>
        <source>Find a beam&apos;s foci, and its rms sizes about them.</source>
        <translation>求光束的焦点及其附近的均方根尺寸。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>位置 (m)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度 (mm)</translation>
    </message>
    <message>
        <source>Offset (mm)</source>
        <translation>横向偏移 (mm)</translation>
    </message>
    <message>
        <source>Deflects</source>
        <translation>偏转方向</translation>
    </message>
    <message>
        <source>Angle (mrad)</source>
        <translation>角度 (mrad)</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>半径 (m)</translation>
    </message>
    <message>
        <source>Sagittal radius (m)</source>
        <translation>弧矢半径 (m)</translation>
    </message>
    <message>
        <source>Object (m)</source>
        <translation>物距 (m)</translation>
    </message>
    <message>
        <source>Focus (m)</source>
        <translation>像距 (m)</translation>
    </message>
    <message>
        <source>Footprint, 4σ (mm)</source>
        <translation>光斑足迹，4σ (mm)</translation>
    </message>
    <message>
        <source>Length (mm)</source>
        <translation>长度 (mm)</translation>
    </message>
    <message>
        <source>Rays lost (%)</source>
        <translation>损失光线 (%)</translation>
    </message>
    <message>
        <source>Transmitted (%)</source>
        <translation>透过率 (%)</translation>
    </message>
    <message>
        <source>Flux (1/s)</source>
        <translation>通量 (1/s)</translation>
    </message>
    <message>
        <source>Power in the band (W)</source>
        <translation>带内功率 (W)</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>The number of the mirror, lens or KB pair that is to focus.</source>
        <translation>要聚焦的反射镜、透镜或 KB 镜对的编号。</translation>
    </message>
    <message>
        <source>The position of the focus, from the source along the beam; 0 takes the end of the beamline.</source>
        <translation>焦点沿光束到光源的距离；0 表示光束线末端。</translation>
    </message>
    <message>
        <source>Tabulate each element&apos;s place, angle, radii, footprint, losses and flux.</source>
        <translation>列出每个元件的位置、角度、半径、足迹、损失和通量。</translation>
    </message>
    <message>
        <source>A CSV table.</source>
        <translation>CSV 表格。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元件</translation>
    </message>
    <message>
        <source>Save Element Table…</source>
        <translation>保存元件表…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Find the figure or the count of lenses with which an element focuses at a place.</source>
        <translation>求出使元件聚焦到某处的面形或透镜数。</translation>
    </message>
    <message>
        <source>Write a beamline as a script for shadow4.</source>
        <translation>将光束线写成 shadow4 脚本。</translation>
    </message>
    <message>
        <source>The Python script.</source>
        <translation>Python 脚本。</translation>
    </message>
    <message>
        <source>List each element&apos;s place, angle, losses, footprint and absorbed power.</source>
        <translation>列出各元件的位置、角度、损失、足迹和吸收功率。</translation>
    </message>
    <message>
        <source>Trace a beamline for many values of one parameter.</source>
        <translation>对一个参数的多个取值追迹光束线。</translation>
    </message>
    <message>
        <source>Write SHADOW&apos;s prerefl or bragg file of a material, from xraylib.</source>
        <translation>利用 xraylib 写出材料的 SHADOW prerefl 或 bragg 文件。</translation>
    </message>
    <message>
        <source>The material file.</source>
        <translation>材料文件。</translation>
    </message>
    <message>
        <source>this is a folder; name the file to write</source>
        <translation>这是文件夹；请指定要写入的文件</translation>
    </message>
    <message>
        <source>this is a file; name the folder to write into</source>
        <translation>这是文件；请指定要写入的文件夹</translation>
    </message>
    <message>
        <source>no kernel was checked: %1</source>
        <translation>未检查任何核函数：%1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>默认为 %1</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>a simulation reads no visibilities; leave out input.file</source>
        <translation>模拟不读取可见度；请去掉 input.file</translation>
    </message>
    <message>
        <source>Images from radio interferometers.</source>
        <translation>射电干涉仪成像。</translation>
    </message>
    <message>
        <source>Make the dirty image, and CLEAN it on request.</source>
        <translation>生成脏图，并按需执行 CLEAN。</translation>
    </message>
    <message>
        <source>The dirty image, as FITS. CLEAN adds files ending in -beam, -model, -residual and -restored.</source>
        <translation>脏图，FITS 格式。CLEAN 还会生成以 -beam、-model、-residual 和 -restored 结尾的文件。</translation>
    </message>
    <message>
        <source>Describe an observation, and propose a size and a cell.</source>
        <translation>描述一次观测，并建议图像尺寸和像元。</translation>
    </message>
    <message>
        <source>Observe a model sky with an array, and save the visibilities.</source>
        <translation>用阵列观测模型天空，并保存可见度。</translation>
    </message>
    <message>
        <source>The observation, as UVFITS.</source>
        <translation>观测数据，UVFITS 格式。</translation>
    </message>
    <message>
        <source>Measure the time, kernel memory and error of each HEC shader, texture size, filter and plane count.</source>
        <translation>测量各 HEC 着色器、纹理尺寸、滤波方式和平面数下的耗时、卷积核内存和误差。</translation>
    </message>
    <message>
        <source>The trials, as CSV.</source>
        <translation>各次试验，CSV 格式。</translation>
    </message>
    <message>
        <source>Save the real part of the W-projection kernel for one w.</source>
        <translation>保存某一 w 值的 W 投影卷积核的实部。</translation>
    </message>
    <message>
        <source>The kernel, as FITS.</source>
        <translation>卷积核，FITS 格式。</translation>
    </message>
    <message>
        <source>CUDA is not available: %1; or choose cpu or auto</source>
        <translation>CUDA 不可用：%1；也可选择 cpu 或 auto</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;; choose one of %2</source>
        <translation>没有工作区“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>there is no job &apos;%1&apos;; choose one of %2</source>
        <translation>没有任务“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>there is no device &apos;%1&apos;; choose auto, cpu or cuda</source>
        <translation>没有设备“%1”；请选择 auto、cpu 或 cuda</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; writes nothing; leave out the output</source>
        <translation>任务“%1”不写入任何内容；请去掉输出</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; runs on the first rank alone; only a sweep of it uses them all</source>
        <translation>任务“%1”只在第一个进程上运行；只有对它做参数遍历才会用到所有进程</translation>
    </message>
    <message>
        <source>the project would write to %1, outside its own folder; if that is meant, name the place yourself with --out or output.path</source>
        <translation>项目将写入 %1，该位置在其自身文件夹之外；若确有此意，请用 --out 或 output.path 自行指定</translation>
    </message>
    <message>
        <source>a table needs a sweep; name a parameter to sweep</source>
        <translation>表格需要参数遍历；请指定要遍历的参数</translation>
    </message>
    <message>
        <source>Star fields as a star tracker sees them.</source>
        <translation>星敏感器所见的星场。</translation>
    </message>
    <message>
        <source>Render one frame.</source>
        <translation>渲染一帧。</translation>
    </message>
    <message>
        <source>The frame: FITS with a WCS, or .png, .tiff or .raw.</source>
        <translation>图像帧：带 WCS 的 FITS，或 .png、.tiff、.raw。</translation>
    </message>
    <message>
        <source>Render a run of frames, each with its truth table.</source>
        <translation>渲染一系列帧，每帧附真值表。</translation>
    </message>
    <message>
        <source>The folder for the frames, their truth tables and attitudes.csv.</source>
        <translation>存放各帧、其真值表和 attitudes.csv 的文件夹。</translation>
    </message>
    <message>
        <source>Read a star catalogue and say what it holds.</source>
        <translation>读取星表并说明其内容。</translation>
    </message>
    <message>
        <source>The folder for the plots, the times and the selection table.</source>
        <translation>存放曲线图、耗时和选择表的文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the output, or is swept twice; leave it out</source>
        <translation>“%1”是输出，或被遍历了两次；请将其去掉</translation>
    </message>
    <message>
        <source>the sweep has %1 points; give it from 1 to %2</source>
        <translation>遍历有 %1 个点；点数应为 1 至 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range; write FROM:TO:POINTS, with 2 to %2 points</source>
        <translation>“%1”不是范围；请写成 FROM:TO:POINTS，点数为 2 至 %2</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>there is no result yet; wait for the views to fill</source>
        <translation>尚无结果；请等待视图显示完毕</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>小行星</translation>
    </message>
    <message>
        <source>Contact binary</source>
        <translation>相接双小行星</translation>
    </message>
    <message>
        <source>Choose the folder that holds %1</source>
        <translation>选择 %1 所在的文件夹</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>this frame needs its time; type one like 2002-02-06 02:03:25 into the table</source>
        <translation>此帧缺少时间；请在表中输入，如 2002-02-06 02:03:25</translation>
    </message>
    <message>
        <source>a frame&apos;s sdev</source>
        <translation>帧的 sdev 值</translation>
    </message>
    <message>
        <source>a frame&apos;s COM row</source>
        <translation>帧的质心行</translation>
    </message>
    <message>
        <source>there is no scan yet; press Scan first</source>
        <translation>尚无扫描结果；请先单击“扫描”</translation>
    </message>
    <message>
        <source>Beamline</source>
        <translation>光束线</translation>
    </message>
    <message>
        <source>SHADOW, OASYS and RAY-UI (start.* systemfile.dat *.ows *.py *.rml begin.dat star.*)</source>
        <translation>SHADOW、OASYS 和 RAY-UI (start.* systemfile.dat *.ows *.py *.rml begin.dat star.*)</translation>
    </message>
    <message>
        <source>KB nanofocus</source>
        <translation>KB 纳米聚焦</translation>
    </message>
    <message>
        <source>Bending magnet, DCM and toroid</source>
        <translation>弯转磁铁、双晶单色器与超环面镜</translation>
    </message>
    <message>
        <source>VLS monochromator</source>
        <translation>变线距光栅单色器</translation>
    </message>
    <message>
        <source>Lens stack</source>
        <translation>透镜组</translation>
    </message>
    <message>
        <source>Coherence slit and lens</source>
        <translation>相干狭缝与透镜</translation>
    </message>
    <message>
        <source>Heat load of an undulator</source>
        <translation>波荡器的热负载</translation>
    </message>
    <message>
        <source>Pinhole diffraction</source>
        <translation>针孔衍射</translation>
    </message>
    <message>
        <source>Undulator, bender and KB pair</source>
        <translation>波荡器、压弯镜和 KB 镜对</translation>
    </message>
    <message>
        <source>An empty bench</source>
        <translation>空的光学平台</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Open a built-in example. Each workspace&apos;s name is one.</source>
        <translation>打开内置示例。每个工作区的名称都是一个示例。</translation>
    </message>
    <message>
        <source>Start a built-in lesson, or one from your own folder of lessons.</source>
        <translation>开始一门内置课程，或您的课程文件夹中的课程。</translation>
    </message>
    <message>
        <source>Start the lesson at this step.</source>
        <translation>从此步骤开始课程。</translation>
    </message>
    <message>
        <source>Start with that step&apos;s result and explanation.</source>
        <translation>开始时即显示该步骤的结果和解释。</translation>
    </message>
    <message>
        <source>Play the lesson through, test what it expects, and exit.</source>
        <translation>完整运行课程，检验其预期，然后退出。</translation>
    </message>
    <message>
        <source>Set a view&apos;s colours, zoom or camera, by its name in a project file.</source>
        <translation>按项目文件中的名称设置视图的颜色、缩放或相机。</translation>
    </message>
    <message>
        <source>Start a long job, such as fit, once the file is open.</source>
        <translation>文件打开后即启动长任务，如 fit。</translation>
    </message>
    <message>
        <source>Run the job, save a picture of the window, and exit.</source>
        <translation>运行任务，保存窗口截图，然后退出。</translation>
    </message>
    <message>
        <source>Run the job, save a view as PNG, SVG, PDF, FITS or CSV, and exit.</source>
        <translation>运行任务，将视图保存为 PNG、SVG、PDF、FITS 或 CSV，然后退出。</translation>
    </message>
    <message>
        <source>Start in the presentation mode, on this view.</source>
        <translation>以演示模式启动，并显示此视图。</translation>
    </message>
    <message>
        <source>The language of the window.</source>
        <translation>窗口的语言。</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>窗口的尺寸。</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>窗口的配色。</translation>
    </message>
    <message>
        <source>upload forbids CUDA-GL interop, and none forbids OpenGL.</source>
        <translation>upload 禁用 CUDA-GL 互操作，none 禁用 OpenGL。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Open the window, on these files or on an example.</source>
        <translation>打开窗口，载入这些文件或一个示例。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not supported; write %2</source>
        <translation>不支持“%1”；请写成 %2</translation>
    </message>
    <message>
        <source>--%1 does not go with --%2; leave one out</source>
        <translation>--%1 不能与 --%2 同用；请去掉一个</translation>
    </message>
    <message>
        <source>--%1 needs a lesson; name its file, or use --lesson</source>
        <translation>--%1 需要课程；请指定课程文件，或使用 --lesson</translation>
    </message>
    <message>
        <source>name a file or a lesson, not both</source>
        <translation>文件和课程只能指定其一</translation>
    </message>
    <message>
        <source>%1 See skybeam gui --help.</source>
        <translation>%1 参见 skybeam gui --help。</translation>
    </message>
    <message>
        <source>name a file or an example, not both</source>
        <translation>文件和示例只能指定其一</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a text in quotes, and not an empty one</source>
        <translation>“%1”必须是带引号的文本，且不能为空</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 bytes; shorten it</source>
        <translation>“%1”超过 %2 字节；请缩短</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false, without quotes</source>
        <translation>&apos;%1&apos; 必须是 true 或 false，不加引号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number without quotes, like 1.25</source>
        <translation>&apos;%1&apos; 必须是不加引号的数，例如 1.25</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from %2 to %3</source>
        <translation>&apos;%1&apos; 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of %2 to %3 entries; write it in square brackets</source>
        <translation>“%1”必须是含 %2 至 %3 项的列表；请写在方括号中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table; write it like { key = value }</source>
        <translation>“%1”必须是表；请写成 { key = value }</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice; remove one</source>
        <translation>“%1”出现了两次；请删除一个</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be two numbers, the lower first; write it like [0.9, 1.1]</source>
        <translation>“%1”必须是两个数，较小的在前；请写成 [0.9, 1.1] 的形式</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos; here</source>
        <translation>此处没有键“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from what starts here; add it</source>
        <translation>从此处开始的部分缺少“%1”；请添加</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one number, true, false or a text in quotes</source>
        <translation>“%1”必须是一个数、true、false 或带引号的文本</translation>
    </message>
    <message>
        <source>a step sets at most %1 parameters; put them in a project</source>
        <translation>一个步骤最多设置 %1 个参数；请将它们放入项目</translation>
    </message>
    <message>
        <source>name a project or an example, not both</source>
        <translation>项目和示例只能指定其一</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no project; open it, and use File &gt; Save Project</source>
        <translation>“%1”不是项目；请打开它，再使用“文件 &gt; 保存项目”</translation>
    </message>
    <message>
        <source>there is no trend &apos;%1&apos;</source>
        <translation>没有趋势“%1”</translation>
    </message>
    <message>
        <source>this expects nothing of the figure; add before, after, ratio or trend</source>
        <translation>此处未对该指标提出任何预期；请添加 before、after、ratio 或 trend</translation>
    </message>
    <message>
        <source>a goal needs a lower limit, an upper one, or both in that order; give at_least or at_most</source>
        <translation>目标需要下限、上限，或按此顺序的两者；请给出 at_least 或 at_most</translation>
    </message>
    <message>
        <source>the tolerance must not be negative; write it like 0.5 or &quot;10%&quot;</source>
        <translation>容差不能为负；请写成 0.5 或 &quot;10%&quot; 这样的形式</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is newer than format 1; write format = 2</source>
        <translation>&apos;%1&apos; 比格式 1 新；请写 format = 2</translation>
    </message>
    <message>
        <source>&apos;defaults&apos; takes the place of a project or an example; remove one</source>
        <translation>&apos;defaults&apos; 用来代替项目或示例；请删去其一</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not go with &apos;%2&apos;; remove one</source>
        <translation>&apos;%1&apos; 不能与 &apos;%2&apos; 同用；请删去其一</translation>
    </message>
    <message>
        <source>&apos;answer&apos; must be the number of the right choice, from 1 to %1</source>
        <translation>“answer”必须是正确选项的编号，范围为 1 至 %1</translation>
    </message>
    <message>
        <source>a goal is reached with controls, and this step has none; name some</source>
        <translation>目标要靠控件达到，而这一步没有控件；请指定一些</translation>
    </message>
    <message>
        <source>this question cannot be answered; add choices, a goal, or an answer with a tolerance</source>
        <translation>这个问题无法作答；请添加 choices、goal，或带 tolerance 的 answer</translation>
    </message>
    <message>
        <source>this is not a valid lesson (%1); mend the line, or check that it is the right file</source>
        <translation>这不是有效的课程（%1）；请修正该行，或检查是否选对了文件</translation>
    </message>
    <message>
        <source>this is not a Skybeam lesson; one starts with the line format = 2</source>
        <translation>这不是 Skybeam 课程；课程以 format = 2 这一行开头</translation>
    </message>
    <message>
        <source>the lesson has format %1, and this version reads up to %2; update Skybeam</source>
        <translation>课程的格式为 %1，而此版本最高只能读取 %2；请更新 Skybeam</translation>
    </message>
    <message>
        <source>the lesson has no steps; start each with the line [[step]]</source>
        <translation>课程没有步骤；每个步骤请以 [[step]] 一行开头</translation>
    </message>
    <message>
        <source>the first step has nothing to show; give it an example or a project</source>
        <translation>第一步没有可显示的内容；请为其指定示例或项目</translation>
    </message>
    <message>
        <source>a lesson&apos;s picture is a PNG, JPEG or SVG file; save it as one of those</source>
        <translation>课程的图片须是 PNG、JPEG 或 SVG 文件；请存为其中一种</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1；您是否想输入“%2”？</translation>
    </message>
    <message>
        <source>%1; remove it, or look up its name in the manual</source>
        <translation>%1；请将其删除，或在手册中查找其名称</translation>
    </message>
    <message>
        <source>%1; choose one of %2</source>
        <translation>%1；请从 %2 中选择</translation>
    </message>
    <message>
        <source>there is no lesson &apos;%1&apos;</source>
        <translation>没有课程“%1”</translation>
    </message>
    <message>
        <source>there is no job &apos;%1&apos;</source>
        <translation>没有任务“%1”</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;</source>
        <translation>没有示例“%1”</translation>
    </message>
    <message>
        <source>the project %1 is missing; name it as seen from the lesson&apos;s folder</source>
        <translation>找不到项目 %1；请使用相对于课程文件夹的路径</translation>
    </message>
    <message>
        <source>this step opens a project of another workspace; a lesson stays in %1</source>
        <translation>此步骤打开了另一工作区的项目；课程须始终留在 %1</translation>
    </message>
    <message>
        <source>there is no control &apos;%1&apos;</source>
        <translation>没有控件“%1”</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;</source>
        <translation>没有工作区“%1”</translation>
    </message>
    <message>
        <source>there is no step %1; choose one from 1 to %2</source>
        <translation>没有第 %1 步；请在 1 至 %2 中选择</translation>
    </message>
    <message>
        <source>x and y choose a part of a view; remove them from a key figure</source>
        <translation>x 和 y 用于选取视图的一部分；请从关键指标中删除它们</translation>
    </message>
    <message>
        <source>there is no key figure &apos;%1&apos;</source>
        <translation>没有关键指标“%1”</translation>
    </message>
    <message>
        <source>there is no measure &apos;%1&apos;</source>
        <translation>没有度量“%1”</translation>
    </message>
    <message>
        <source>%1 starts at %2, not from %3 to %4</source>
        <translation>%1 的初值为 %2，不在 %3 至 %4 之间</translation>
    </message>
    <message>
        <source>%1 ends at %2, not from %3 to %4</source>
        <translation>%1 的终值为 %2，不在 %3 至 %4 之间</translation>
    </message>
    <message>
        <source>%1 changes by the factor %2, not by %3 to %4</source>
        <translation>%1 变为原来的 %2 倍，不在 %3 至 %4 倍之间</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and should rise</source>
        <translation>%1 从 %2 变为 %3，但应当上升</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, and should fall</source>
        <translation>%1 从 %2 变为 %3，但应当下降</translation>
    </message>
    <message>
        <source>%1 starts at %2, which reaches the goal already</source>
        <translation>%1 的初值是 %2，已经达到目标</translation>
    </message>
    <message>
        <source>there is no view &apos;%1&apos;</source>
        <translation>没有视图“%1”</translation>
    </message>
    <message>
        <source>there is no display for the window; use ssh -X, or the commands that skybeam --help lists</source>
        <translation>没有可供窗口使用的显示器；请使用 ssh -X，或使用 skybeam --help 列出的命令</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 workspace has no long job &apos;%2&apos;; it has [%3]</source>
        <translation>%1 工作区没有长任务“%2”；现有的是 [%3]</translation>
    </message>
    <message>
        <source>there is no view &apos;%1&apos;; choose one of %2</source>
        <translation>没有视图“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>a screenshot is a PNG file; end its name with .png</source>
        <translation>截图是 PNG 文件；文件名请以 .png 结尾</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>手册未安装：缺少 %1。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>MP4 movie (*.mp4)</source>
        <translation>MP4 视频 (*.mp4)</translation>
    </message>
    <message>
        <source>WebM movie (*.webm)</source>
        <translation>WebM 视频 (*.webm)</translation>
    </message>
    <message>
        <source>a movie&apos;s name ends in .mp4, .webm or .gif</source>
        <translation>动画的文件名应以 .mp4、.webm 或 .gif 结尾</translation>
    </message>
    <message>
        <source>the view showed nothing to make a movie of; choose another</source>
        <translation>该视图没有可制成动画的内容；请另选一个</translation>
    </message>
    <message>
        <source>only a 3D view can be turned; for &apos;%1&apos; name a parameter with --scan, or a job with --run</source>
        <translation>只有三维视图可以旋转；对于“%1”，请用 --scan 指定参数，或用 --run 指定任务</translation>
    </message>
    <message>
        <source>this parameter has no effect now; first change &apos;%1&apos;</source>
        <translation>此参数目前不起作用；请先更改“%1”</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The pictures in the movie.</source>
        <translation>动画中的画面数。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>How fast the movie plays.</source>
        <translation>动画的播放速度。</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有参数“%1”；您是否想输入“%2”？</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos; in the form; a saved project lists the names</source>
        <translation>表单中没有参数“%1”；已保存的项目中列有各参数名</translation>
    </message>
    <message>
        <source>only a number can be scanned; choose another parameter</source>
        <translation>只有数值可以扫描；请另选参数</translation>
    </message>
    <message>
        <source>steps in equal ratios cannot pass zero; give two ends of one sign</source>
        <translation>等比步进不能经过零；请使两端同号</translation>
    </message>
    <message>
        <source>there is no workspace &apos;%1&apos;; skybeam --help lists them</source>
        <translation>没有工作区“%1”；skybeam --help 会列出各工作区</translation>
    </message>
    <message>
        <source>a project names its own files; open it alone</source>
        <translation>项目自带文件列表；请单独打开它</translation>
    </message>
    <message>
        <source>this is nothing that Skybeam opens; choose a project or one of these: %1</source>
        <translation>Skybeam 无法打开此类文件；请选择项目或以下之一：%1</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>there is no study to save; choose Job &gt; Benchmarks &gt; Compare the Gridders</source>
        <translation>没有可保存的对比研究；请选择 任务 &gt; 基准测试 &gt; 比较网格化方法</translation>
    </message>
    <message>
        <source>the trials are a table; end the name in .csv</source>
        <translation>试验结果是表格；文件名请以 .csv 结尾</translation>
    </message>
    <message>
        <source>some baselines are a thousand times shorter than the longest and would swamp the image, so it starts small and with uniform weighting</source>
        <translation>部分基线比最长基线短上千倍，会淹没图像，因此先采用小尺寸图像和均匀加权</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>射电</translation>
    </message>
    <message>
        <source>Visibilities, arrays and skies (*.uvfits *.uvf *.UVP *.uvh5 *.fits *.vis table.dat *.txt *.csv *.cfg *.config *.array *.jpg *.jpeg *.png *.tif *.tiff)</source>
        <translation>可见度、阵列和天空 (*.uvfits *.uvf *.UVP *.uvh5 *.fits *.vis table.dat *.txt *.csv *.cfg *.config *.array *.jpg *.jpeg *.png *.tif *.tiff)</translation>
    </message>
    <message>
        <source>A radio galaxy</source>
        <translation>射电星系</translation>
    </message>
    <message>
        <source>A wide field</source>
        <translation>大视场</translation>
    </message>
    <message>
        <source>this image has not been made; let the job finish, or press CLEAN</source>
        <translation>此图像尚未生成；请等待任务完成，或单击“CLEAN”</translation>
    </message>
    <message>
        <source>only a simulated observation can be saved</source>
        <translation>只有模拟观测可以保存</translation>
    </message>
    <message>
        <source>this is a second file of its kind; open one at a time</source>
        <translation>这是第二个同类文件；请每次只打开一个</translation>
    </message>
    <message>
        <source>this catalogue is a small patch of the sky, so the camera now stands still on it, with a field of view, an aperture and an exposure time to suit</source>
        <translation>此星表只覆盖一小块天区，因此相机现已静止指向该处，并采用了合适的视场、口径和曝光时间</translation>
    </message>
    <message>
        <source>the photograph does not solve, so the names and the grid are not its own: %1</source>
        <translation>照片无法解算，因此星名和网格与它不符：%1</translation>
    </message>
    <message>
        <source>no lens matches this photograph&apos;s coordinates; the closest puts stars up to %1 pixels from their places</source>
        <translation>没有镜头与此照片的坐标相符；最接近的也使恒星偏离多达 %1 像素</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Star catalogues, attitudes, orbits, calibrations and photographs (*.csv *.tsv *.ecsv *.dat *.txt *.bin *.gz *.fits *.vot *.xml *.aem *.a *.bc *.tsc *.tle *.oem *.yml *.yaml *.json *.png *.tif *.tiff *.jpg *.jpeg)</source>
        <translation>星表、姿态、轨道、标定和照片 (*.csv *.tsv *.ecsv *.dat *.txt *.bin *.gz *.fits *.vot *.xml *.aem *.a *.bc *.tsc *.tle *.oem *.yml *.yaml *.json *.png *.tif *.tiff *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Orion</source>
        <translation>猎户座</translation>
    </message>
    <message>
        <source>A tracker slews past the Southern Cross</source>
        <translation>星敏感器扫过南十字座</translation>
    </message>
    <message>
        <source>A CubeSat camera in stray light</source>
        <translation>杂散光中的立方星相机</translation>
    </message>
    <message>
        <source>The Pleiades at the diffraction limit</source>
        <translation>衍射极限下的昴星团</translation>
    </message>
    <message>
        <source>the photograph has %1 x %2 pixels; give the camera that size to blink against it</source>
        <translation>照片为 %1 × %2 像素；请将相机设为该尺寸，以便闪视比较</translation>
    </message>
    <message>
        <source>Photograph, scaled</source>
        <translation>照片（灰度已匹配）</translation>
    </message>
    <message>
        <source>no star of the catalogue is in view</source>
        <translation>视场中没有星表中的星</translation>
    </message>
    <message>
        <source>the brightest star in view, of magnitude %1, is lost in the noise; lengthen the exposure or widen the aperture</source>
        <translation>视场中最亮的星（%1 等）淹没在噪声中；请延长曝光或增大口径</translation>
    </message>
    <message>
        <source>there is no frame yet</source>
        <translation>尚未生成帧</translation>
    </message>
    <message>
        <source>the frame is still a preview; save it when it is done</source>
        <translation>此帧仍是预览；请在完成后再保存</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Evenly spaced, with both ends.</source>
        <translation>等间距，含两端。</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF report (*.pdf)</source>
        <translation>PDF 报告 (*.pdf)</translation>
    </message>
    <message>
        <source>HTML report (*.html)</source>
        <translation>HTML 报告 (*.html)</translation>
    </message>
    <message>
        <source>Compose a Figure…</source>
        <translation>组合插图…</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Run the job, save views as one lettered figure, and exit.</source>
        <translation>运行任务，将多个视图保存为一幅带字母编号的插图，然后退出。</translation>
    </message>
    <message>
        <source>The panels in each row of that figure.</source>
        <translation>该插图每行的子图数。</translation>
    </message>
    <message>
        <source>Run the job, save its report as PDF or HTML, and exit.</source>
        <translation>运行任务，将其报告保存为 PDF 或 HTML，然后退出。</translation>
    </message>
    <message>
        <source>The report&apos;s title.</source>
        <translation>报告的标题。</translation>
    </message>
    <message>
        <source>A remark under the report&apos;s title.</source>
        <translation>报告标题下的备注。</translation>
    </message>
    <message>
        <source>this option needs %1 too</source>
        <translation>此选项还需要 %1</translation>
    </message>
    <message>
        <source>Pin the first result, and compare the one after --then or --run with it.</source>
        <translation>固定第一个结果，并将 --then 或 --run 之后的结果与之比较。</translation>
    </message>
    <message>
        <source>Change a parameter once the first result is pinned.</source>
        <translation>固定第一个结果后更改参数。</translation>
    </message>
    <message>
        <source>Save a view&apos;s movie as MP4, WebM or GIF, and exit.</source>
        <translation>将视图的动画保存为 MP4、WebM 或 GIF，然后退出。</translation>
    </message>
    <message>
        <source>What the movie shows. By default --scan, else --run, else one turn.</source>
        <translation>动画的内容。默认依次取 --scan、--run，否则为旋转一圈。</translation>
    </message>
    <message>
        <source>The parameter that a movie steps through.</source>
        <translation>动画中逐步变化的参数。</translation>
    </message>
    <message>
        <source>the view &apos;%1&apos; has no picture or curve to pin; choose another</source>
        <translation>视图“%1”没有可固定的图像或曲线；请另选一个</translation>
    </message>
    <message>
        <source>the report has no number &apos;%1&apos;; look at the whole report</source>
        <translation>报告中没有数值“%1”；请查看完整报告</translation>
    </message>
    <message>
        <source>there cannot be %1 threads; give 0 for all, or more</source>
        <translation>线程数不能为 %1；请给出 0（使用全部）或更大的数</translation>
    </message>
    <message>
        <source>this is of the same kind as &apos;%1&apos;; choose one par, one mod and one obs file</source>
        <translation>此文件与“%1”同类；请各选一个 par、mod 和 obs 文件</translation>
    </message>
    <message>
        <source>a Julian date</source>
        <translation>儒略日</translation>
    </message>
    <message>
        <source>a magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>a magnitude&apos;s error</source>
        <translation>星等误差</translation>
    </message>
    <message>
        <source>the magnitude is %1; each row must hold a date, a magnitude and its error</source>
        <translation>星等为 %1；每行必须包含日期、星等及其误差</translation>
    </message>
    <message>
        <source>the obs file asks for exactly %1 rows of date, magnitude and error; make the two agree</source>
        <translation>obs 文件要求恰好 %1 行日期、星等和误差；请使两者一致</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither in &apos;%2&apos; nor beside this file; name the folder that holds it as the data folder (--data-folder)</source>
        <translation>“%1”既不在“%2”中，也不在此文件旁；请将其所在的文件夹指定为数据文件夹（--data-folder）</translation>
    </message>
    <message>
        <source>the set of all frames</source>
        <translation>全部帧</translation>
    </message>
    <message>
        <source>the set of all lightcurves</source>
        <translation>全部光变曲线</translation>
    </message>
    <message>
        <source>the file holds %1 values, but the obs file asks for %2 rows of %3; it is cut short, or the sizes are wrong</source>
        <translation>文件含 %1 个值，但 obs 文件要求 %2 行、每行 %3 个；文件不完整，或尺寸有误</translation>
    </message>
    <message>
        <source>a pixel</source>
        <translation>像素值</translation>
    </message>
    <message>
        <source>the RDF header never ends; it needs a line that starts with a full stop</source>
        <translation>RDF 文件头没有结束；需要一行以句点开头的行</translation>
    </message>
    <message>
        <source>the image has %1 rows of %2, but the obs file asks for %3 rows of %4; make them agree</source>
        <translation>图像为 %1 行 %2 列，但 obs 文件要求 %3 行 %4 列；请使两者一致</translation>
    </message>
    <message>
        <source>the file holds %1 values, which cannot be a frame; choose another</source>
        <translation>文件含 %1 个值，不可能是一帧；请另选文件</translation>
    </message>
    <message>
        <source>the value in row %1, column %2 is not a finite number; mend it, or check &apos;endian&apos; in the par file</source>
        <translation>第 %1 行第 %2 列的值不是有限数；请修正，或检查 par 文件中的“endian”</translation>
    </message>
    <message>
        <source>nothing gives the size of this image, and its %1 values make no square; save it as FITS, or as text with a line for each row</source>
        <translation>无从得知此图像的尺寸，其 %1 个值也无法构成正方形；请保存为 FITS，或保存为每个图像行占一行的文本</translation>
    </message>
    <message>
        <source>this is no point-spread function, whose light falls to 0 around one peak; subtract the background from the star&apos;s picture</source>
        <translation>这不是点扩散函数，其光应在一个峰的周围降至 0；请从恒星图像中减去背景</translation>
    </message>
    <message>
        <source>a mask needs weights of 0 or more, and at least one above 0; mend it</source>
        <translation>掩模的权重须不小于 0，且至少有一个大于 0；请修正</translation>
    </message>
    <message>
        <source>a vertex number</source>
        <translation>顶点编号</translation>
    </message>
    <message>
        <source>there is no vertex %1; count the %2 above from 1</source>
        <translation>没有顶点 %1；上面的 %2 个顶点应从 1 开始编号</translation>
    </message>
    <message>
        <source>the mesh ends here; it is cut short, or a count is too large</source>
        <translation>网格到此结束；文件不完整，或某个计数过大</translation>
    </message>
    <message>
        <source>this line needs three numbers; it is cut short</source>
        <translation>此行需要三个数；该行不完整</translation>
    </message>
    <message>
        <source>the number of vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>the number of facets</source>
        <translation>面元数</translation>
    </message>
    <message>
        <source>this is not a mesh; one has lines like &apos;v 1.0 2.0 3.0&apos; and then &apos;f 1 2 3&apos;</source>
        <translation>这不是网格；网格应先有“v 1.0 2.0 3.0”这样的行，再有“f 1 2 3”这样的行</translation>
    </message>
    <message>
        <source>the ending does not name a mesh format; use .obj, .stl or .ply</source>
        <translation>扩展名不是网格格式；请使用 .obj、.stl 或 .ply</translation>
    </message>
    <message>
        <source>a scale factor</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>the first scale factor</source>
        <translation>第一个缩放因子</translation>
    </message>
    <message>
        <source>vertex %1 is marked &apos;=&apos;, but no untied vertex is its mirror image in z; mark it c or f</source>
        <translation>顶点 %1 标为“=”，但没有未绑定的顶点是它在 z 方向的镜像；请标为 c 或 f</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>a vertex number of facet %1</source>
        <translation>面元 %1 的顶点编号</translation>
    </message>
    <message>
        <source>a component&apos;s offset</source>
        <translation>组件的偏移</translation>
    </message>
    <message>
        <source>a component&apos;s rotation</source>
        <translation>组件的转角</translation>
    </message>
    <message>
        <source>the component&apos;s type</source>
        <translation>组件的类型</translation>
    </message>
    <message>
        <source>the harmonic degree</source>
        <translation>球谐阶数</translation>
    </message>
    <message>
        <source>a harmonic coefficient</source>
        <translation>球谐系数</translation>
    </message>
    <message>
        <source>the number of theta steps</source>
        <translation>theta 步数</translation>
    </message>
    <message>
        <source>the scattering law</source>
        <translation>散射律</translation>
    </message>
    <message>
        <source>the scattering law&apos;s number of components</source>
        <translation>散射律的组件数</translation>
    </message>
    <message>
        <source>a facet&apos;s scattering value</source>
        <translation>面元的散射值</translation>
    </message>
    <message>
        <source>the scattering law&apos;s number of facets</source>
        <translation>散射律的面元数</translation>
    </message>
    <message>
        <source>the length of the table</source>
        <translation>表的长度</translation>
    </message>
    <message>
        <source>%1 of the %2 law</source>
        <translation>%2 散射律的 %1</translation>
    </message>
    <message>
        <source>the cutoff angle</source>
        <translation>截止角</translation>
    </message>
    <message>
        <source>only the spin about the third axis can change steadily; set spin dot 0 and 1 to c 0</source>
        <translation>只有绕第三轴的自转可以匀速变化；请将 spin dot 0 和 1 设为 c 0</translation>
    </message>
    <message>
        <source>a tumbling body can have no spin acceleration or libration; set them to c 0</source>
        <translation>翻滚天体不能有自转加速度或天平动；请将它们设为 c 0</translation>
    </message>
    <message>
        <source>a tumbling body needs three moments of inertia above 0; give them</source>
        <translation>翻滚天体需要三个大于 0 的转动惯量；请给出</translation>
    </message>
    <message>
        <source>the spin state&apos;s t0</source>
        <translation>自转状态的 t0</translation>
    </message>
    <message>
        <source>an Euler angle</source>
        <translation>欧拉角</translation>
    </message>
    <message>
        <source>a spin component</source>
        <translation>自转分量</translation>
    </message>
    <message>
        <source>a moment of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>a spin acceleration</source>
        <translation>自转加速度</translation>
    </message>
    <message>
        <source>a libration value</source>
        <translation>天平动参数</translation>
    </message>
    <message>
        <source>the number of spin impulses</source>
        <translation>自转脉冲数</translation>
    </message>
    <message>
        <source>a spin impulse</source>
        <translation>自转脉冲</translation>
    </message>
    <message>
        <source>this spin impulse is not later than the one before; sort them by time</source>
        <translation>此自转脉冲不晚于前一个；请按时间排序</translation>
    </message>
    <message>
        <source>the mod file&apos;s number of components</source>
        <translation>mod 文件的组件数</translation>
    </message>
    <message>
        <source>the number of radar scattering laws</source>
        <translation>雷达散射律的个数</translation>
    </message>
    <message>
        <source>the number of optical scattering laws</source>
        <translation>光学散射律的个数</translation>
    </message>
    <message>
        <source>the number of ephemeris points</source>
        <translation>历表点数</translation>
    </message>
    <message>
        <source>an ephemeris point</source>
        <translation>历表点</translation>
    </message>
    <message>
        <source>a right ascension</source>
        <translation>赤经</translation>
    </message>
    <message>
        <source>a declination</source>
        <translation>赤纬</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>the declination is %1; it must lie between -90 and 90</source>
        <translation>赤纬为 %1；必须在 -90 至 90 之间</translation>
    </message>
    <message>
        <source>this ephemeris point is earlier than the one before; sort them by time</source>
        <translation>此历表点早于前一个；请按时间排序</translation>
    </message>
    <message>
        <source>the epoch %1 is repeated with another place, as when times have been rounded; restore the original times</source>
        <translation>历元 %1 重复出现且位置不同，可能是时间被舍入所致；请恢复原始时间</translation>
    </message>
    <message>
        <source>all points of this ephemeris have one epoch; give at least two times</source>
        <translation>此历表所有点的历元都相同；请至少给出两个时刻</translation>
    </message>
    <message>
        <source>the number of views</source>
        <translation>视图数</translation>
    </message>
    <message>
        <source>the interval between views</source>
        <translation>视图间隔</translation>
    </message>
    <message>
        <source>the smearing mode</source>
        <translation>拖影模式</translation>
    </message>
    <message>
        <source>the calibration factor</source>
        <translation>定标因子</translation>
    </message>
    <message>
        <source>a constant calibration factor must be above 0; change it, or mark it f</source>
        <translation>固定的定标因子必须大于 0；请修改，或标为 f</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>the height of a row</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>the number of samples per baud</source>
        <translation>每码元采样数</translation>
    </message>
    <message>
        <source>the stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>the stride must divide the samples per baud, into at most %1 rows; mend them</source>
        <translation>步幅必须整除每码元采样数，且所得行数不超过 %1；请修正</translation>
    </message>
    <message>
        <source>the code method</source>
        <translation>编码方式</translation>
    </message>
    <message>
        <source>a frame&apos;s file name</source>
        <translation>帧的文件名</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>an image&apos;s north angle</source>
        <translation>图像的北向角</translation>
    </message>
    <message>
        <source>an image&apos;s offset</source>
        <translation>图像的偏移</translation>
    </message>
    <message>
        <source>a frame&apos;s number of looks</source>
        <translation>帧的视数</translation>
    </message>
    <message>
        <source>a frame&apos;s weight</source>
        <translation>帧的权重</translation>
    </message>
    <message>
        <source>a frame&apos;s mask flag</source>
        <translation>帧的掩模标志</translation>
    </message>
    <message>
        <source>the data directory</source>
        <translation>数据目录</translation>
    </message>
    <message>
        <source>the number of frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>the transmitter frequency</source>
        <translation>发射频率</translation>
    </message>
    <message>
        <source>the number of Doppler bins</source>
        <translation>多普勒单元数</translation>
    </message>
    <message>
        <source>the width of a Doppler bin</source>
        <translation>多普勒单元宽度</translation>
    </message>
    <message>
        <source>the COM column</source>
        <translation>质心列</translation>
    </message>
    <message>
        <source>the DC column</source>
        <translation>直流列</translation>
    </message>
    <message>
        <source>the FFT length</source>
        <translation>FFT 长度</translation>
    </message>
    <message>
        <source>the delay polynomial&apos;s t0</source>
        <translation>时延多项式的 t0</translation>
    </message>
    <message>
        <source>the order of the delay polynomial</source>
        <translation>时延多项式的阶数</translation>
    </message>
    <message>
        <source>a delay coefficient</source>
        <translation>时延系数</translation>
    </message>
    <message>
        <source>spectra cannot fit delay coefficient 0; mark it c or =</source>
        <translation>频谱无法拟合时延系数 0；请标为 c 或 =</translation>
    </message>
    <message>
        <source>the Doppler scaling factor</source>
        <translation>多普勒缩放因子</translation>
    </message>
    <message>
        <source>the number of calculated points</source>
        <translation>计算点数</translation>
    </message>
    <message>
        <source>the date of a calculated point</source>
        <translation>计算点的日期</translation>
    </message>
    <message>
        <source>this calculated point is not later than the one before; sort them</source>
        <translation>此计算点不晚于前一个；请排序</translation>
    </message>
    <message>
        <source>the first calculated date</source>
        <translation>第一个计算日期</translation>
    </message>
    <message>
        <source>the last calculated date</source>
        <translation>最后一个计算日期</translation>
    </message>
    <message>
        <source>the interval between calculated points</source>
        <translation>计算点间隔</translation>
    </message>
    <message>
        <source>start, stop and interval must give from 1 to %1 calculated points; mend them</source>
        <translation>起点、终点和间隔必须给出 1 至 %1 个计算点；请修正</translation>
    </message>
    <message>
        <source>the number of samples in the lightcurve</source>
        <translation>光变曲线的采样数</translation>
    </message>
    <message>
        <source>the lightcurve&apos;s file name</source>
        <translation>光变曲线的文件名</translation>
    </message>
    <message>
        <source>the lightcurve&apos;s weight</source>
        <translation>光变曲线的权重</translation>
    </message>
    <message>
        <source>the two ephemerides of a heliocurve have different epochs; make them agree</source>
        <translation>heliocurve 的两份历表历元不同；请使两者一致</translation>
    </message>
    <message>
        <source>the observer is at the asteroid on %1; mend the ephemerides</source>
        <translation>观测者在 %1 与小行星位置重合；请修正历表</translation>
    </message>
    <message>
        <source>the set&apos;s node number</source>
        <translation>数据集的节点号</translation>
    </message>
    <message>
        <source>an Euler angle offset</source>
        <translation>欧拉角偏移</translation>
    </message>
    <message>
        <source>a spin offset</source>
        <translation>自转偏移</translation>
    </message>
    <message>
        <source>the set&apos;s type</source>
        <translation>数据集的类型</translation>
    </message>
    <message>
        <source>the set&apos;s scattering law</source>
        <translation>数据集的散射律</translation>
    </message>
    <message>
        <source>the angular pixel size</source>
        <translation>像素的角尺寸</translation>
    </message>
    <message>
        <source>the number of a set</source>
        <translation>数据集的编号</translation>
    </message>
    <message>
        <source>only optical images have a point-spread function; name a set of them</source>
        <translation>只有光学图像才有点扩散函数；请指定一个光学图像数据集</translation>
    </message>
    <message>
        <source>the number of a frame</source>
        <translation>帧的编号</translation>
    </message>
    <message>
        <source>the file of a point-spread function</source>
        <translation>点扩散函数的文件</translation>
    </message>
    <message>
        <source>an image&apos;s blur</source>
        <translation>图像的模糊量</translation>
    </message>
    <message>
        <source>the file of occultations</source>
        <translation>掩星文件</translation>
    </message>
    <message>
        <source>the obs file&apos;s number of sets</source>
        <translation>obs 文件的数据集个数</translation>
    </message>
    <message>
        <source>%1 is %2; it must lie between %3 and %4</source>
        <translation>%1 为 %2；必须在 %3 至 %4 之间</translation>
    </message>
    <message>
        <source>%1 takes at most %2 whole numbers; mend it</source>
        <translation>%1 最多接受 %2 个整数；请更正</translation>
    </message>
    <message>
        <source>%1 has %2 values, but there are %3 satellites; give one for each</source>
        <translation>%1 有 %2 个值，但卫星有 %3 颗；请为每颗给出一个值</translation>
    </message>
    <message>
        <source>an open orbit has no period; give r_pericenter and binary_totmass</source>
        <translation>开放轨道没有周期；请给出 r_pericenter 和 binary_totmass</translation>
    </message>
    <message>
        <source>set %1 holds no echoes; choose another with map_set</source>
        <translation>数据集 %1 不含回波；请用 map_set 另选一个</translation>
    </message>
    <message>
        <source>SHAPE has no parameter &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>SHAPE 没有参数“%1”；您是否想输入“%2”？</translation>
    </message>
    <message>
        <source>SHAPE has no parameter &apos;%1&apos;; remove it, or put it in {braces}</source>
        <translation>SHAPE 没有参数“%1”；请将其删除，或放入 {花括号} 中</translation>
    </message>
    <message>
        <source>the number of penalties</source>
        <translation>惩罚项个数</translation>
    </message>
    <message>
        <source>a penalty&apos;s name</source>
        <translation>惩罚项名称</translation>
    </message>
    <message>
        <source>the weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>this is not a SHAPE par file, which starts with PARAMETERS; check the order of the files</source>
        <translation>这不是 SHAPE 的 par 文件，后者以 PARAMETERS 开头；请检查文件的顺序</translation>
    </message>
    <message>
        <source>the line PENALTIES</source>
        <translation>PENALTIES 行</translation>
    </message>
    <message>
        <source>%1 is given twice; remove one</source>
        <translation>%1 出现了两次；请删除一个</translation>
    </message>
    <message>
        <source>%1 is missing; add it before PENALTIES</source>
        <translation>缺少 %1；请在 PENALTIES 之前添加</translation>
    </message>
    <message>
        <source>theta_steps is 1; a grid needs at least 2</source>
        <translation>theta_steps 为 1；网格至少需要 2</translation>
    </message>
    <message>
        <source>this comment never ends; close it with &apos;}&apos;</source>
        <translation>此注释没有结束；请用“}”闭合</translation>
    </message>
    <message>
        <source>the file ends before %1; it is cut short, or a count above is too large</source>
        <translation>文件在“%1”之前就结束了；文件不完整，或上面的某个计数过大</translation>
    </message>
    <message>
        <source>this line must hold %1; mend it, or check the counts above</source>
        <translation>此行必须包含%1；请修正，或检查上面的计数</translation>
    </message>
    <message>
        <source>the vector to the Earth, in km</source>
        <translation>指向地球的矢量（km）</translation>
    </message>
    <message>
        <source>the Earth&apos;s velocity, in km/s</source>
        <translation>地球的速度（km/s）</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>the number of chords</source>
        <translation>弦的数目</translation>
    </message>
    <message>
        <source>a Julian date, its error in seconds, x and y for each end of a chord, and its type</source>
        <translation>弦两端各自的儒略日、以秒计的误差、x 和 y，以及弦的类型</translation>
    </message>
    <message>
        <source>an occultation needs two positive chords to show a size; add one, or remove the event</source>
        <translation>一次掩星需要两条正观测弦才能定出大小；请补充一条，或删除该事件</translation>
    </message>
    <message>
        <source>the number of occultations</source>
        <translation>掩星的次数</translation>
    </message>
    <message>
        <source>the file goes on after its %1 occultations; mend the counts</source>
        <translation>文件在 %1 次掩星之后还有内容；请修正计数</translation>
    </message>
    <message>
        <source>the quotes around %1 never close; end it with a quote</source>
        <translation>“%1”的引号未闭合；请以引号结尾</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write one of %3, or check the counts above</source>
        <translation>%1 为“%2”；请写为 %3 之一，或检查上面的计数</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write a finite number like 1.25, or check the counts above</source>
        <translation>%1 为“%2”；请写为有限数（如 1.25），或检查上面的计数</translation>
    </message>
    <message>
        <source>%1 is %2; it must be above 0</source>
        <translation>%1 为 %2；必须大于 0</translation>
    </message>
    <message>
        <source>%1 is %2; it must be 0 or more</source>
        <translation>%1 为 %2；必须不小于 0</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; write a whole number, or check the counts above</source>
        <translation>%1 为“%2”；请写为整数，或检查上面的计数</translation>
    </message>
    <message>
        <source>%1 is %2, but the file is too short for so many; it is cut short, or the count is wrong</source>
        <translation>%1 为 %2，但文件太短，容纳不下这么多；文件不完整，或计数有误</translation>
    </message>
    <message>
        <source>%1 starts with &apos;%2&apos;; write f, c or = and then the value, or check the counts above</source>
        <translation>%1 以“%2”开头；请先写 f、c 或 =，再写数值，或检查上面的计数</translation>
    </message>
    <message>
        <source>%1 cannot be tied with &apos;=&apos;; mark it c or f</source>
        <translation>%1 不能用“=”绑定；请标为 c 或 f</translation>
    </message>
    <message>
        <source>the year of %1</source>
        <translation>%1 的年份</translation>
    </message>
    <message>
        <source>the month of %1</source>
        <translation>%1 的月份</translation>
    </message>
    <message>
        <source>the day of %1</source>
        <translation>%1 的日</translation>
    </message>
    <message>
        <source>the hour of %1</source>
        <translation>%1 的小时</translation>
    </message>
    <message>
        <source>the minute of %1</source>
        <translation>%1 的分钟</translation>
    </message>
    <message>
        <source>the second of %1</source>
        <translation>%1 的秒</translation>
    </message>
    <message>
        <source>%1 is %2, a day that does not exist; mend it</source>
        <translation>%1 为 %2，该日期不存在；请修正</translation>
    </message>
    <message>
        <source>no parameter is free; mark some with f in the mod or obs file</source>
        <translation>没有自由参数；请在 mod 或 obs 文件中用 f 标出一些</translation>
    </message>
    <message>
        <source>the starting model has no finite objective; check its size and its scattering laws</source>
        <translation>初始模型的目标函数不是有限值；请检查其尺寸和散射律</translation>
    </message>
    <message>
        <source>first_fitpar and term_maxiter govern only the sequential method; the automatic one moves every free parameter until it converges</source>
        <translation>first_fitpar 和 term_maxiter 只对顺序法起作用；自动法会调整所有自由参数直至收敛</translation>
    </message>
    <message>
        <source>a fit of so many free parameters</source>
        <translation>拟合这么多自由参数</translation>
    </message>
    <message>
        <source>Component %1, offset %2</source>
        <translation>组件 %1，偏移 %2</translation>
    </message>
    <message>
        <source>Component %1, rotation %2</source>
        <translation>组件 %1，转角 %2</translation>
    </message>
    <message>
        <source>Component %1, scale %2</source>
        <translation>组件 %1，缩放 %2</translation>
    </message>
    <message>
        <source>Component %1, vertex %2</source>
        <translation>组件 %1，顶点 %2</translation>
    </message>
    <message>
        <source>Component %1, coefficient %2</source>
        <translation>组件 %1，系数 %2</translation>
    </message>
    <message>
        <source>Component %1, %2</source>
        <translation>组件 %1，%2</translation>
    </message>
    <message>
        <source>Optical law %1, %2</source>
        <translation>光学散射律 %1，%2</translation>
    </message>
    <message>
        <source>Radar law %1, %2</source>
        <translation>雷达散射律 %1，%2</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>欧拉角 %1</translation>
    </message>
    <message>
        <source>Spin %1</source>
        <translation>自转 %1</translation>
    </message>
    <message>
        <source>Moment of inertia %1</source>
        <translation>转动惯量 %1</translation>
    </message>
    <message>
        <source>Spin acceleration %1</source>
        <translation>自转加速度 %1</translation>
    </message>
    <message>
        <source>Impulse %1, spin %2</source>
        <translation>脉冲 %1，自转 %2</translation>
    </message>
    <message>
        <source>Libration amplitude</source>
        <translation>天平动振幅</translation>
    </message>
    <message>
        <source>Libration frequency</source>
        <translation>天平动频率</translation>
    </message>
    <message>
        <source>Libration phase</source>
        <translation>天平动相位</translation>
    </message>
    <message>
        <source>Set %1, angle offset %2</source>
        <translation>数据集 %1，角度偏移 %2</translation>
    </message>
    <message>
        <source>Set %1, spin offset %2</source>
        <translation>数据集 %1，自转偏移 %2</translation>
    </message>
    <message>
        <source>Set %1, image %2, offset %3</source>
        <translation>数据集 %1，图像 %2，偏移 %3</translation>
    </message>
    <message>
        <source>Set %1, image %2, blur</source>
        <translation>数据集 %1，图像 %2，模糊量</translation>
    </message>
    <message>
        <source>Set %1, delay coefficient %2</source>
        <translation>数据集 %1，时延系数 %2</translation>
    </message>
    <message>
        <source>Set %1, Doppler scale</source>
        <translation>数据集 %1，多普勒缩放</translation>
    </message>
    <message>
        <source>the periods to scan run from %1 to %2 hours; give two, the shorter first, or set both to 0</source>
        <translation>要扫描的周期为 %1 至 %2 小时；请给出两个值且较短的在前，或都设为 0</translation>
    </message>
    <message>
        <source>a tumbling body has no one period to scan; set both ends of the range to 0</source>
        <translation>翻滚天体没有单一的周期可供扫描；请将范围两端都设为 0</translation>
    </message>
    <message>
        <source>data that span %1 days tell %2 periods apart in this range, which is too many; narrow it</source>
        <translation>跨度为 %1 天的数据在此范围内可分辨 %2 个周期，数量过多；请缩小范围</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型值</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>λ, °</source>
        <translation>λ，°</translation>
    </message>
    <message>
        <source>β, °</source>
        <translation>β，°</translation>
    </message>
    <message>
        <source>Error, °</source>
        <translation>误差，°</translation>
    </message>
    <message>
        <source>Period, h</source>
        <translation>周期，h</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Ecliptic longitude</source>
        <translation>黄经</translation>
    </message>
    <message>
        <source>Ecliptic latitude</source>
        <translation>黄纬</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>解 %1</translation>
    </message>
    <message>
        <source>the data leave the period or the pole open: %1 solutions fit alike, from %2 directions of view; lightcurves of further apparitions would settle them</source>
        <translation>数据无法确定周期或自转极：%1 个解拟合得同样好，观测方向有 %2 个；更多可见期的光变曲线可以确定它们</translation>
    </message>
    <message>
        <source>a second pole, at %1°, %2°, fits nearly as well, and the best pole&apos;s errors do not cover it; occultations or resolved images would tell the two apart</source>
        <translation>位于 %1°、%2° 的第二个自转极拟合得几乎一样好，且不在最佳自转极的误差范围内；掩星或可分辨图像能够区分两者</translation>
    </message>
    <message>
        <source>the shape&apos;s shortest axis lies %1° from its spin axis, so its height is not to be trusted; views from higher latitudes would settle it</source>
        <translation>形状的最短轴偏离自转轴 %1°，因此其高度不可信；更高纬度的观测可以确定它</translation>
    </message>
    <message>
        <source>Finds the sidereal period, the pole and a convex shape from dense or sparse lightcurves.</source>
        <translation>由密集或稀疏的光变曲线求出恒星自转周期、自转极和凸形状。</translation>
    </message>
    <message>
        <source>A folder for each solution&apos;s shape and spin, and for SHAPE&apos;s files of the best.</source>
        <translation>存放每个解的形状和自转以及最佳解的 SHAPE 文件的文件夹。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反演</translation>
    </message>
    <message>
        <source>Convex shape</source>
        <translation>凸形状</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Poles of the refits</source>
        <translation>重新拟合的自转极</translation>
    </message>
    <message>
        <source>Periodogram</source>
        <translation>周期图</translation>
    </message>
    <message>
        <source>Occultations</source>
        <translation>掩星</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>FITS images, cubes and regions (*.fits *.fit *.fts *.fz *.gz *.reg)</source>
        <translation>FITS 图像、数据立方和区域 (*.fits *.fit *.fts *.fz *.gz *.reg)</translation>
    </message>
    <message>
        <source>A spiral galaxy in the 21 cm line</source>
        <translation>21 厘米谱线中的旋涡星系</translation>
    </message>
    <message>
        <source>Their residuals</source>
        <translation>其残差</translation>
    </message>
    <message>
        <source>Save Convex Models…</source>
        <translation>保存凸模型…</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>this fit was cut off before, and goes on from its checkpoint at the objective %1</source>
        <translation>此拟合曾被中断，现从检查点继续，目标函数为 %1</translation>
    </message>
    <message>
        <source>the sequential fit needs %1_step, and %1_tol or %1_abstol; add them, or use the automatic method</source>
        <translation>顺序拟合需要 %1_step，以及 %1_tol 或 %1_abstol；请添加，或使用自动法</translation>
    </message>
    <message>
        <source>the sequential fit needs term_prec; add it, or use the automatic method</source>
        <translation>顺序拟合需要 term_prec；请添加，或使用自动法</translation>
    </message>
    <message>
        <source>first_fitpar is %1, but only %2 parameters are free; lower it</source>
        <translation>first_fitpar 为 %1，但只有 %2 个自由参数；请将其减小</translation>
    </message>
    <message>
        <source>uncertainties need from 1 to %1 free parameters, and there are %2; free or fix some</source>
        <translation>计算不确定度需要 1 至 %1 个自由参数，现有 %2 个；请放开或固定一些</translation>
    </message>
    <message>
        <source>the mesh is open at the edge from vertex %1 to %2 of facet %3 (counted from 0); every edge needs two facets</source>
        <translation>网格在面元 %3 中从顶点 %1 到 %2 的边处不封闭（从 0 计数）；每条边都需要两个面元</translation>
    </message>
    <message>
        <source>facets %1 and %2 (counted from 0) face opposite ways; list the vertices of each counter-clockwise from outside</source>
        <translation>面元 %1 和 %2（从 0 计数）朝向相反；请按从外部看的逆时针顺序列出各自的顶点</translation>
    </message>
    <message>
        <source>the mesh is inside out; list the vertices of each facet counter-clockwise from outside</source>
        <translation>网格内外颠倒；请按从外部看的逆时针顺序列出每个面元的顶点</translation>
    </message>
    <message>
        <source>the tumbling body turns %1 times between two epochs, which is too many to follow; move t0 nearer to the observations</source>
        <translation>翻滚天体在两个历元之间转动了 %1 圈，多得无法跟踪；请将 t0 移近观测时间</translation>
    </message>
    <message>
        <source>the model has %1 million facets, and the limit is %2 million; use a coarser grid</source>
        <translation>模型的面元数为 %1 百万，上限为 %2 百万；请使用更粗的网格</translation>
    </message>
    <message>
        <source>a harmonic series of this degree on this grid</source>
        <translation>在此网格上展开此阶数的球谐级数</translation>
    </message>
    <message>
        <source>a surface of so many facets</source>
        <translation>含这么多面元的表面</translation>
    </message>
    <message>
        <source>%1 of set %2 is marked &apos;=&apos;, but no earlier set gives it a value; mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>数据集 %2 的%1标为“=”，但之前没有数据集为其赋值；请标为“c”或“f”</translation>
    </message>
    <message>
        <source>the delay polynomial of set %1 is marked &apos;=&apos;, but the radar set before it has none of the same order and epoch; make them agree, or mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>数据集 %1 的时延多项式标为“=”，但它之前的雷达数据集没有阶数和历元相同的多项式；请使两者一致，或标为“c”或“f”</translation>
    </message>
    <message>
        <source>an offset of a set&apos;s first image is marked &apos;=&apos;; mark it &apos;c&apos; or &apos;f&apos;</source>
        <translation>数据集第一幅图像的某个偏移标为“=”；请标为“c”或“f”</translation>
    </message>
    <message>
        <source>an angle offset</source>
        <translation>角度偏移</translation>
    </message>
    <message>
        <source>the Doppler scale</source>
        <translation>多普勒缩放</translation>
    </message>
    <message>
        <source>the epoch %1 lies outside the ephemeris, which runs from %2 to %3; extend it</source>
        <translation>历元 %1 超出历表范围（%2 至 %3）；请扩展历表</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Cosine of incidence</source>
        <translation>入射角余弦</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Doppler</source>
        <translation>多普勒频移</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Along rows</source>
        <translation>沿行方向</translation>
    </message>
    <message>
        <source>Along columns</source>
        <translation>沿列方向</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>view_scatlaw names a kind of scattering law that the model lacks; choose lambertian</source>
        <translation>view_scatlaw 指定的散射律类型在模型中不存在；请选择 lambertian</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>a diameter, ratio or scale factor is too small, or an ovoid&apos;s k is not within -1 and 1</source>
        <translation>某个直径、轴比或缩放因子过小，或卵形体的 k 不在 -1 至 1 之间</translation>
    </message>
    <message>
        <source>a value of a scattering law lies outside its limits</source>
        <translation>散射律的某个值超出限值</translation>
    </message>
    <message>
        <source>a Doppler scale lies outside its limits</source>
        <translation>某个多普勒缩放因子超出限值</translation>
    </message>
    <message>
        <source>the model reaches beyond the sky grid; make the grid wider (pos_width)</source>
        <translation>模型超出天空网格；请加宽网格（pos_width）</translation>
    </message>
    <message>
        <source>the echo is far wider than the frames; check the size and the spin</source>
        <translation>回波远宽于帧；请检查尺寸和自转</translation>
    </message>
    <message>
        <source>the model reaches beyond an optical image; check the size, the pixel size and the offsets</source>
        <translation>模型超出光学图像；请检查尺寸、像素尺寸和偏移</translation>
    </message>
    <message>
        <source>%1 raises the objective: %2</source>
        <translation>%1 使目标函数增大：%2</translation>
    </message>
    <message>
        <source>a shape can be converted to harmonics up to degree %1; raise the degree afterwards</source>
        <translation>形状最高只能转换为 %1 阶球谐；请在转换后再提高阶数</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Of the sphere of equal volume. Changing it scales the whole model.</source>
        <translation>等体积球的直径。更改它会缩放整个模型。</translation>
    </message>
    <message>
        <source>Extent along %1</source>
        <translation>沿 %1 轴的尺寸</translation>
    </message>
    <message>
        <source>Equivalent ellipsoid along %1</source>
        <translation>等效椭球沿 %1 轴的尺寸</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Length / width</source>
        <translation>长 / 宽</translation>
    </message>
    <message>
        <source>Pole right ascension</source>
        <translation>自转极赤经</translation>
    </message>
    <message>
        <source>Pole declination</source>
        <translation>自转极赤纬</translation>
    </message>
    <message>
        <source>Obliquity</source>
        <translation>转轴倾角</translation>
    </message>
    <message>
        <source>Set %1, least sub-observer latitude</source>
        <translation>数据集 %1，观测者星下点最小纬度</translation>
    </message>
    <message>
        <source>Set %1, greatest sub-observer latitude</source>
        <translation>数据集 %1，观测者星下点最大纬度</translation>
    </message>
    <message>
        <source>Set %1, reduced χ² over the signal</source>
        <translation>数据集 %1，信号区的约化 χ²</translation>
    </message>
    <message>
        <source>The extent along the body&apos;s x axis over that along y. Changing it keeps the volume.</source>
        <translation>沿本体 x 轴与沿 y 轴的尺寸之比。更改时体积不变。</translation>
    </message>
    <message>
        <source>Width / height</source>
        <translation>宽 / 高</translation>
    </message>
    <message>
        <source>The extent along the body&apos;s y axis over that along z. Changing it keeps the volume.</source>
        <translation>沿本体 y 轴与沿 z 轴的尺寸之比。更改时体积不变。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>表示方式</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>椭球</translation>
    </message>
    <message>
        <source>Ovoid</source>
        <translation>卵形体</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>谐波</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Choosing another converts every component, and frees its shape.</source>
        <translation>改选其他方式会转换每个组件，并将其形状设为自由。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>The highest degree of the harmonic series.</source>
        <translation>球谐级数的最高阶数。</translation>
    </message>
    <message>
        <source>Changing it samples each component anew, on the nearest even mesh of 10 n² + 2 vertices.</source>
        <translation>更改后会在最接近的均匀网格（10 n² + 2 个顶点）上重新采样每个组件。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>Pole longitude</source>
        <translation>自转极黄经</translation>
    </message>
    <message>
        <source>Rotation phase</source>
        <translation>自转相位</translation>
    </message>
    <message>
        <source>The ecliptic longitude of the body&apos;s z axis at the spin state&apos;s epoch.</source>
        <translation>本体 z 轴在自转状态历元的黄经。</translation>
    </message>
    <message>
        <source>Pole latitude</source>
        <translation>自转极黄纬</translation>
    </message>
    <message>
        <source>Its ecliptic latitude.</source>
        <translation>自转极的黄纬。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>The third Euler angle at the spin state&apos;s epoch.</source>
        <translation>自转状态历元的第三个欧拉角。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The sidereal period of one turn about the spin vector.</source>
        <translation>绕自转矢量转动一周的恒星周期。</translation>
    </message>
    <message>
        <source>Free in the fit</source>
        <translation>拟合中的自由参数</translation>
    </message>
    <message>
        <source>Axes, harmonic coefficients or vertices.</source>
        <translation>轴长、球谐系数或顶点。</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>自转极</translation>
    </message>
    <message>
        <source>The first two Euler angles.</source>
        <translation>前两个欧拉角。</translation>
    </message>
    <message>
        <source>The third Euler angle.</source>
        <translation>第三个欧拉角。</translation>
    </message>
    <message>
        <source>The spin vector.</source>
        <translation>自转矢量。</translation>
    </message>
    <message>
        <source>Radar albedo</source>
        <translation>雷达反照率</translation>
    </message>
    <message>
        <source>The reflectivity of each radar scattering law.</source>
        <translation>各雷达散射律的反射率。</translation>
    </message>
    <message>
        <source>Optical albedo</source>
        <translation>光学反照率</translation>
    </message>
    <message>
        <source>The albedo of each optical scattering law.</source>
        <translation>各光学散射律的反照率。</translation>
    </message>
    <message>
        <source>Delay correction</source>
        <translation>时延改正</translation>
    </message>
    <message>
        <source>The polynomials that correct the ephemeris&apos;s delay.</source>
        <translation>用于改正历表时延的多项式。</translation>
    </message>
    <message>
        <source>Image offsets</source>
        <translation>图像偏移</translation>
    </message>
    <message>
        <source>Where the centre of mass lies in each optical image.</source>
        <translation>质心在各光学图像中的位置。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>The automatic method moves every free parameter together until it converges. The sequential one is SHAPE&apos;s: only it heeds the par file&apos;s steps, tolerances, first_fitpar, term_* and vary_*.</source>
        <translation>自动法同时调整所有自由参数直至收敛。顺序法是 SHAPE 的方法：只有它遵从 par 文件中的步长、容差、first_fitpar、term_* 和 vary_*。</translation>
    </message>
    <message>
        <source>Stop at objective</source>
        <translation>目标函数停止值</translation>
    </message>
    <message>
        <source>The fit ends once the objective is this low. At 0 it runs until it converges.</source>
        <translation>目标函数降至此值时拟合结束。为 0 时运行至收敛。</translation>
    </message>
    <message>
        <source>Pole and period scan</source>
        <translation>自转极与周期扫描</translation>
    </message>
    <message>
        <source>Shortest period</source>
        <translation>最短周期</translation>
    </message>
    <message>
        <source>The scan, and a reconstruction, search the periods from this one. At 0 they keep the model&apos;s.</source>
        <translation>扫描和重建从此周期开始搜索。为 0 时保持模型的周期。</translation>
    </message>
    <message>
        <source>Longest period</source>
        <translation>最长周期</translation>
    </message>
    <message>
        <source>The other end of that range.</source>
        <translation>该范围的另一端。</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>自转极数</translation>
    </message>
    <message>
        <source>How many are tried besides the model&apos;s own, spread evenly over the sky.</source>
        <translation>除模型自身的自转极外还要尝试的个数，在全天均匀分布。</translation>
    </message>
    <message>
        <source>Table with errors</source>
        <translation>带误差的表格</translation>
    </message>
    <message>
        <source>The number of refits from which the errors come. At 0 there are no errors.</source>
        <translation>用于得出误差的重新拟合次数。为 0 时不给出误差。</translation>
    </message>
    <message>
        <source>NAIF number</source>
        <translation>NAIF 编号</translation>
    </message>
    <message>
        <source>Of the body in the SPICE kernel: 2000000 plus the asteroid&apos;s number.</source>
        <translation>天体在 SPICE 内核中的编号：2000000 加小行星编号。</translation>
    </message>
    <message>
        <source>It is taken to be the same throughout the body.</source>
        <translation>假定整个天体的密度相同。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>The view shows the model from above this longitude on the body.</source>
        <translation>视图从本体上此经度的上空显示模型。</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>And from above this latitude.</source>
        <translation>视图从此纬度的上空显示模型。</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>散射</translation>
    </message>
    <message>
        <source>Lambert</source>
        <translation>朗伯</translation>
    </message>
    <message>
        <source>Radar law</source>
        <translation>雷达散射律</translation>
    </message>
    <message>
        <source>Optical law</source>
        <translation>光学散射律</translation>
    </message>
    <message>
        <source>Lambert&apos;s law, or the model&apos;s first radar or optical law.</source>
        <translation>朗伯定律，或模型的第一个雷达或光学散射律。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Lights the model from the Sun&apos;s direction, not from the viewer&apos;s.</source>
        <translation>从太阳方向而非观察者方向照亮模型。</translation>
    </message>
    <message>
        <source>Sun&apos;s longitude</source>
        <translation>太阳经度</translation>
    </message>
    <message>
        <source>The longitude on the body at which the Sun is overhead.</source>
        <translation>本体上太阳直射点的经度。</translation>
    </message>
    <message>
        <source>Sun&apos;s latitude</source>
        <translation>太阳纬度</translation>
    </message>
    <message>
        <source>The latitude at which it is overhead.</source>
        <translation>太阳直射点的纬度。</translation>
    </message>
    <message>
        <source>Sky grid</source>
        <translation>天空网格</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Along each side of the plane-of-sky grid. Its pixels should be smaller than the radar&apos;s.</source>
        <translation>天空平面网格每边的像素数。其像素应小于雷达的像素。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Of the plane-of-sky grid, which must hold the model from every side.</source>
        <translation>天空平面网格的宽度，须能从任何方向容纳模型。</translation>
    </message>
    <message>
        <source>Smooth normals</source>
        <translation>平滑法线</translation>
    </message>
    <message>
        <source>Interpolates the normals across each facet.</source>
        <translation>在每个面元上对法线插值。</translation>
    </message>
    <message>
        <source>Penalty weights</source>
        <translation>惩罚项权重</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Against sharp angles between neighbouring facets.</source>
        <translation>抑制相邻面元之间的尖锐夹角。</translation>
    </message>
    <message>
        <source>Concavity</source>
        <translation>凹度</translation>
    </message>
    <message>
        <source>Against concave edges.</source>
        <translation>抑制凹边。</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Keeps the centre of a uniform body at the origin.</source>
        <translation>使均质天体的质心保持在原点。</translation>
    </message>
    <message>
        <source>Principal axes</source>
        <translation>主轴</translation>
    </message>
    <message>
        <source>Keeps a uniform body&apos;s principal axes along the model&apos;s.</source>
        <translation>使均质天体的主轴与模型的坐标轴保持一致。</translation>
    </message>
    <message>
        <source>Short-axis spin</source>
        <translation>绕短轴自转</translation>
    </message>
    <message>
        <source>Keeps a uniform body&apos;s largest moment about the z axis.</source>
        <translation>使均质天体绕 z 轴的转动惯量保持最大。</translation>
    </message>
    <message>
        <source>Options (par)</source>
        <translation>选项 (par)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s par file, with the sky grid and the penalties.</source>
        <translation>SHAPE 的 par 文件，含天空网格和惩罚项。</translation>
    </message>
    <message>
        <source>Model (mod)</source>
        <translation>模型 (mod)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s mod file, with the shape, the scattering laws and the spin.</source>
        <translation>SHAPE 的 mod 文件，含形状、散射律和自转。</translation>
    </message>
    <message>
        <source>Data (obs)</source>
        <translation>数据 (obs)</translation>
    </message>
    <message>
        <source>SHAPE&apos;s obs file, which lists the observations.</source>
        <translation>SHAPE 的 obs 文件，列出各次观测。</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Where the data are, if neither where the obs file says nor beside it.</source>
        <translation>数据既不在 obs 文件所指位置、也不在其旁时，数据所在的位置。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>An OBJ or PDS mesh, in km, that takes the place of the mod file&apos;s shape.</source>
        <translation>OBJ 或 PDS 网格（单位 km），用于代替 mod 文件中的形状。</translation>
    </message>
    <message>
        <source>Spin file</source>
        <translation>自转文件</translation>
    </message>
    <message>
        <source>DAMIT&apos;s spin or IAUspin file, or a SPICE text PCK, in place of the mod file&apos;s spin.</source>
        <translation>DAMIT 的 spin 或 IAUspin 文件，或 SPICE 文本 PCK，用来代替 mod 文件的自转。</translation>
    </message>
    <message>
        <source>Body in the PCK</source>
        <translation>PCK 中的天体</translation>
    </message>
    <message>
        <source>Its NAIF number, if the kernel holds several: 2000000 plus the asteroid&apos;s number.</source>
        <translation>内核含多个天体时该天体的 NAIF 编号：2000000 加小行星编号。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>掩星弦</translation>
    </message>
    <message>
        <source>A file of occultation chords in ADAM&apos;s format, which are fitted with the other data.</source>
        <translation>ADAM 格式的掩星弦文件，与其他数据一同拟合。</translation>
    </message>
    <message>
        <source>Simulate from</source>
        <translation>模拟所用模型</translation>
    </message>
    <message>
        <source>A mod file, or a mesh with the model&apos;s spin and laws. The data are then simulated from it, not read.</source>
        <translation>mod 文件，或沿用模型自转和散射律的网格。数据将由它模拟生成，而不再读取。</translation>
    </message>
    <message>
        <source>Noise seed</source>
        <translation>噪声种子</translation>
    </message>
    <message>
        <source>Chooses the noise of simulated data.</source>
        <translation>决定模拟数据的噪声。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Replaces weights of the obs file. &apos;0=2 1.3=0&apos; gives set 0 the weight 2, and drops frame 3 of set 1.</source>
        <translation>替换 obs 文件中的权重。“0=2 1.3=0”将数据集 0 的权重设为 2，并舍弃数据集 1 的第 3 帧。</translation>
    </message>
    <message>
        <source>Mask boxes</source>
        <translation>掩模框</translation>
    </message>
    <message>
        <source>&apos;0=20:90,10:60&apos; keeps only columns 20 to 90 and rows 10 to 60 of set 0&apos;s frames. &apos;0.1!=30:34,40:41&apos; drops that box from its frame 1.</source>
        <translation>“0=20:90,10:60”只保留数据集 0 各帧的第 20 至 90 列、第 10 至 60 行。“0.1!=30:34,40:41”从其第 1 帧中去掉该框。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The text of a mod file that takes the place of the input&apos;s. A project keeps an edited or fitted model here.</source>
        <translation>用于代替输入的 mod 文件文本。项目在此保存经编辑或拟合的模型。</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>The text of an obs file that takes the place of the input&apos;s, with the same data.</source>
        <translation>用于代替输入的 obs 文件文本，数据不变。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩模</translation>
    </message>
    <message>
        <source>The masks that have been painted, as runs of equal weights.</source>
        <translation>已涂绘的掩模，以等权重的游程表示。</translation>
    </message>
    <message>
        <source>Lightcurve search</source>
        <translation>光变曲线搜索</translation>
    </message>
    <message>
        <source>The period search and the inversion start here. At 0 it follows from the data.</source>
        <translation>周期搜索和反演由此开始。为 0 时由数据决定。</translation>
    </message>
    <message>
        <source>Fourier order</source>
        <translation>傅里叶阶数</translation>
    </message>
    <message>
        <source>The number of harmonics in the period search.</source>
        <translation>周期搜索中的谐波数。</translation>
    </message>
    <message>
        <source>Convex degree</source>
        <translation>凸形状阶数</translation>
    </message>
    <message>
        <source>The highest degree of the harmonics that describe a convex shape.</source>
        <translation>描述凸形状的谐波的最高阶数。</translation>
    </message>
    <message>
        <source>YORP up to</source>
        <translation>YORP 上限</translation>
    </message>
    <message>
        <source>The inversion scans spin accelerations up to this size, of either sign. At 0 the spin is steady.</source>
        <translation>反演扫描不超过此大小的正负自转加速度。为 0 时自转恒定。</translation>
    </message>
    <message>
        <source>scoring so many views and pixels</source>
        <translation>为这么多视图和像素评分</translation>
    </message>
    <message>
        <source>set %1 uses radar scattering law %2, which the model lacks; add it to the mod file</source>
        <translation>数据集 %1 使用雷达散射律 %2，但模型中没有；请将其添加到 mod 文件</translation>
    </message>
    <message>
        <source>set %1 uses optical scattering law %2, which the model lacks; add it to the mod file</source>
        <translation>数据集 %1 使用光学散射律 %2，但模型中没有；请将其添加到 mod 文件</translation>
    </message>
    <message>
        <source>a scattering law has values for %1 facets of component %2, which has %3; make them agree</source>
        <translation>某散射律为组件 %2 给出了 %1 个面元的值，而该组件有 %3 个面元；请使两者一致</translation>
    </message>
    <message>
        <source>no data have a weight above 0; give some a weight</source>
        <translation>没有权重大于 0 的数据；请为部分数据赋予权重</translation>
    </message>
    <message>
        <source>there is no %1 file; open a par, a mod and an obs file together, or keep them in one folder</source>
        <translation>没有 %1 文件；请同时打开 par、mod 和 obs 文件，或将它们放在同一文件夹中</translation>
    </message>
    <message>
        <source>this is a SHAPE %1 file, not the %2 file; the order is par, mod, obs</source>
        <translation>这是 SHAPE 的 %1 文件，而不是 %2 文件；顺序应为 par、mod、obs</translation>
    </message>
    <message>
        <source>a mesh takes vertices, and facets that count them from 0; give both</source>
        <translation>网格需要顶点，以及从 0 开始为顶点编号的面片；请同时给出两者</translation>
    </message>
    <message>
        <source>its sets are no longer those that the project has changed; remove &apos;obs&apos; from the project&apos;s section [changed]</source>
        <translation>其数据集已不是项目所修改的那些；请从项目的 [changed] 节中删除“obs”</translation>
    </message>
    <message>
        <source>this table lacks the time in UT, the astrometric RA and Dec, or the range &apos;delta&apos;; ask Horizons for an observer table with the quantities 1 and 20</source>
        <translation>此表缺少 UT 时间、天体测量赤经赤纬或距离“delta”；请向 Horizons 请求含第 1 和第 20 项的观测者表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not line up with the table&apos;s heading; save the table again as Horizons gives it</source>
        <translation>“%1”与表头未对齐；请按 Horizons 给出的原样重新保存此表</translation>
    </message>
    <message>
        <source>the declination is %1 and the distance %2; mend this row</source>
        <translation>赤纬为 %1，距离为 %2；请修正此行</translation>
    </message>
    <message>
        <source>this table is the Sun&apos;s, which is worked out here; choose the asteroid&apos;s</source>
        <translation>这是太阳的历表，而太阳位置由本程序计算；请选择小行星的历表</translation>
    </message>
    <message>
        <source>the table never reaches $$EOE; it is cut short, so save it again</source>
        <translation>表中没有出现 $$EOE；文件不完整，请重新保存</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not year, month, day, hour, minute, second, RA, Dec and distance; mend it</source>
        <translation>“%1”不是年、月、日、时、分、秒、赤经、赤纬和距离；请修正</translation>
    </message>
    <message>
        <source>a Julian date, and the ecliptic vectors to the Sun and to the Earth in AU</source>
        <translation>儒略日，以及指向太阳和地球的黄道矢量（AU）</translation>
    </message>
    <message>
        <source>this line must hold %1; mend it</source>
        <translation>此行必须包含%1；请更正</translation>
    </message>
    <message>
        <source>no row lies within half an hour of %1, the time of &apos;%2&apos;; add one</source>
        <translation>没有任何一行在 %1（&apos;%2&apos; 的时间）的半小时之内；请添加一行</translation>
    </message>
    <message>
        <source>the ephemerides give two places for %1; keep the rows of one body and one observatory</source>
        <translation>星历表对 %1 给出了两个位置；请只保留同一天体和同一观测站的行</translation>
    </message>
    <message>
        <source>these data need an ephemeris; add a Horizons observer table with the quantities 1 and 20</source>
        <translation>这些数据需要历表；请添加含第 1 和第 20 项的 Horizons 观测者表</translation>
    </message>
    <message>
        <source>the ephemeris runs from %1 to %2, but &apos;%3&apos; needs it from %4, when its first light left the asteroid, to %5; extend it</source>
        <translation>历表范围为 %1 至 %2，但“%3”需要从 %4（其最早的光离开小行星之时）至 %5；请扩展历表</translation>
    </message>
    <message>
        <source>this holds fewer than two ephemeris points; ask Horizons for an observer table with the quantities 1 and 20</source>
        <translation>其中的历表点不足两个；请向 Horizons 请求含第 1 和第 20 项的观测者表</translation>
    </message>
    <message>
        <source>neither the header nor the name gives this frame&apos;s time; give it in a list of files, with rows like &apos;frame.dat 2002-02-06T02:03:25&apos;</source>
        <translation>文件头和文件名都未给出此帧的时间；请在文件列表中给出，每行形如“frame.dat 2002-02-06T02:03:25”</translation>
    </message>
    <message>
        <source>the file holds %1 values and no size; give the rows and columns that make so many (--rows, --columns)</source>
        <translation>文件含 %1 个值，但没有尺寸；请给出与之相符的行数和列数（--rows、--columns）</translation>
    </message>
    <message>
        <source>this frame has a point-spread function, but no scale on the sky; give one (--pixel-arcsec)</source>
        <translation>此帧有点扩散函数，但没有天空比例尺；请给出 (--pixel-arcsec)</translation>
    </message>
    <message>
        <source>the header does not give %1; give it (%2)</source>
        <translation>文件头未给出%1；请给出（%2）</translation>
    </message>
    <message>
        <source>the noise at the rim is %1 ± %2, so the frame has been scaled to 0 ± 1</source>
        <translation>边缘的噪声为 %1 ± %2，因此已将此帧归一化为 0 ± 1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no Julian date of recent centuries; write it in full, like 2455817.7359</source>
        <translation>“%1”不是近几个世纪的儒略日；请写完整，如 2455817.7359</translation>
    </message>
    <message>
        <source>this row needs a Julian date and a magnitude; it is cut short</source>
        <translation>此行需要儒略日和星等；该行不完整</translation>
    </message>
    <message>
        <source>points left out because they repeat earlier ones: %1</source>
        <translation>因与前面的点重复而略去的点数：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2; mend it, or check the counts above</source>
        <translation>“%1”不是%2；请修正，或检查上面的计数</translation>
    </message>
    <message>
        <source>the number of lightcurves</source>
        <translation>光变曲线条数</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s number of points and its flag</source>
        <translation>光变曲线的点数及其标志</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s flag</source>
        <translation>光变曲线的标志</translation>
    </message>
    <message>
        <source>a lightcurve&apos;s number of points</source>
        <translation>光变曲线的点数</translation>
    </message>
    <message>
        <source>a date, an intensity and the vectors to the Sun and the Earth</source>
        <translation>日期、强度以及指向太阳和地球的矢量</translation>
    </message>
    <message>
        <source>an intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>the intensity must be above 0, and the vectors distances in AU; mend this row</source>
        <translation>强度必须大于 0，矢量必须是以 AU 为单位的距离；请修正此行</translation>
    </message>
    <message>
        <source>the file goes on after its %1 lightcurves; mend the counts</source>
        <translation>文件在其 %1 条光变曲线之后仍有内容；请修正计数</translation>
    </message>
    <message>
        <source>this block is of another asteroid than the first; keep one asteroid&apos;s blocks</source>
        <translation>此数据块与第一个数据块不属于同一颗小行星；请只保留一颗小行星的数据块</translation>
    </message>
    <message>
        <source>this file holds no photometry; choose another</source>
        <translation>此文件不含测光数据；请另选文件</translation>
    </message>
    <message>
        <source>this is no frame, lightcurve, Horizons table or list of such files; choose another</source>
        <translation>这不是帧、光变曲线、Horizons 表或此类文件的列表；请另选文件</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos; beside this list; start each row with a file&apos;s name</source>
        <translation>此列表旁没有文件“%1”；每行请以文件名开头</translation>
    </message>
    <message>
        <source>a list cannot name another list; join the two</source>
        <translation>列表不能引用另一个列表；请将两者合并</translation>
    </message>
    <message>
        <source>the file cannot be read (%1); check its permissions</source>
        <translation>无法读取文件（%1）；请检查其权限</translation>
    </message>
    <message>
        <source>the file cannot be written; make room on the disk</source>
        <translation>无法写入文件；请腾出磁盘空间</translation>
    </message>
    <message>
        <source>this is no frame, lightcurve or ephemeris, and is left out</source>
        <translation>这不是帧、光变曲线或历表，已略去</translation>
    </message>
    <message>
        <source>there are no frames or lightcurves among the files; add some</source>
        <translation>这些文件中没有帧或光变曲线；请添加</translation>
    </message>
    <message>
        <source>the data do not show the period; give a first guess (--period-h)</source>
        <translation>无法从数据看出周期；请给出初始估计（--period-h）</translation>
    </message>
    <message>
        <source>nothing stands out of the frames&apos; noise; give a first guess of the diameter (--diameter-km)</source>
        <translation>各帧中没有高出噪声的信号；请给出直径的初始估计（--diameter-km）</translation>
    </message>
    <message>
        <source>the period of %1 hours is a rough estimate; scan the periods around it before a fit</source>
        <translation>%1 小时的周期只是粗略估计；请在拟合前扫描其附近的周期</translation>
    </message>
    <message>
        <source>lightcurves do not show the size, so the diameter has been set to 1 km</source>
        <translation>光变曲线无法反映大小，因此直径已设为 1 km</translation>
    </message>
    <message>
        <source>%1% of the light in &apos;%2&apos; lies in a halo, which the model cannot show; give the point-spread function (--psf), so that the images can fit the size</source>
        <translation>&apos;%2&apos; 中 %1% 的光位于光晕中，模型无法表现；请给出点扩散函数 (--psf)，以便用图像拟合大小</translation>
    </message>
    <message>
        <source>First guess</source>
        <translation>初始估计</translation>
    </message>
    <message>
        <source>At 0 it is measured from the frames. Lightcurves alone do not show it, and give 1 km.</source>
        <translation>为 0 时从帧中测量。仅凭光变曲线无法得知，此时取 1 km。</translation>
    </message>
    <message>
        <source>Ecliptic. A reconstruction searches the whole sky, whatever is given here.</source>
        <translation>黄道坐标。无论此处给出何值，重建都会搜索全天。</translation>
    </message>
    <message>
        <source>Lightcurves</source>
        <translation>光变曲线</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Of points for which the file gives none, as in all of DAMIT&apos;s.</source>
        <translation>用于文件未给出误差的点，DAMIT 的所有数据都是如此。</translation>
    </message>
    <message>
        <source>Keep calibration</source>
        <translation>保留定标</translation>
    </message>
    <message>
        <source>Transmitter</source>
        <translation>发射频率</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>Of delay-Doppler frames. At 0 it comes from their headers.</source>
        <translation>用于时延-多普勒帧。为 0 时取自其文件头。</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>列宽</translation>
    </message>
    <message>
        <source>Spectra&apos;s bins</source>
        <translation>频谱单元宽度</translation>
    </message>
    <message>
        <source>The width of a Doppler spectrum&apos;s bin. At 0 it comes from the header.</source>
        <translation>多普勒频谱一个单元的宽度。为 0 时取自文件头。</translation>
    </message>
    <message>
        <source>A mod file with the satellite&apos;s shape, scattering laws and spin.</source>
        <translation>包含卫星形状、散射定律和自转的 mod 文件。</translation>
    </message>
    <message>
        <source>Second satellite</source>
        <translation>第二颗卫星</translation>
    </message>
    <message>
        <source>The same for a triple. Its elements are the second values of the par file&apos;s keys.</source>
        <translation>同上，用于三体系统。其轨道根数是 par 文件中各键的第二个值。</translation>
    </message>
    <message>
        <source>Semimajor axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>Give either this or the pericentre&apos;s distance.</source>
        <translation>给出此值或近心点距离，二者择一。</translation>
    </message>
    <message>
        <source>Pericentre</source>
        <translation>近心点</translation>
    </message>
    <message>
        <source>The least distance between the two bodies&apos; origins.</source>
        <translation>两个天体原点之间的最小距离。</translation>
    </message>
    <message>
        <source>Give either this or the total mass.</source>
        <translation>给出此值或总质量，二者择一。</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>总质量</translation>
    </message>
    <message>
        <source>Of the primary and the satellite together.</source>
        <translation>主星与卫星的质量之和。</translation>
    </message>
    <message>
        <source>From 1 on, the orbit is open.</source>
        <translation>达到 1 及以上时，轨道是开放的。</translation>
    </message>
    <message>
        <source>Time of pericentre</source>
        <translation>过近心点时刻</translation>
    </message>
    <message>
        <source>A Julian date at the asteroid.</source>
        <translation>小行星处的儒略日。</translation>
    </message>
    <message>
        <source>Its right ascension, for J2000.</source>
        <translation>其 J2000 赤经。</translation>
    </message>
    <message>
        <source>Of the orbit to the Earth&apos;s equator of J2000.</source>
        <translation>轨道相对于 J2000 地球赤道的倾角。</translation>
    </message>
    <message>
        <source>Argument of pericentre</source>
        <translation>近心点幅角</translation>
    </message>
    <message>
        <source>The angle from the ascending node to the pericentre.</source>
        <translation>从升交点到近心点的角度。</translation>
    </message>
    <message>
        <source>Reflex motion</source>
        <translation>反射运动</translation>
    </message>
    <message>
        <source>The primary moves about the common centre of bodies of equal density. Otherwise it stays on the ephemeris.</source>
        <translation>主星绕各等密度天体的公共质心运动。否则它保持在星历位置上。</translation>
    </message>
    <message>
        <source>Map of an echo</source>
        <translation>回波映射</translation>
    </message>
    <message>
        <source>Cells of the echo</source>
        <translation>回波单元</translation>
    </message>
    <message>
        <source>Pixels of the sky</source>
        <translation>天空像素</translation>
    </message>
    <message>
        <source>The map shows where the echo in some cells comes from, or where that of some pixels or facets goes.</source>
        <translation>映射显示某些单元中的回波来自何处，或某些像素、面元的回波落在何处。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Counted from 0. Without one, it is the first set of echoes.</source>
        <translation>从 0 起计。未给出时为第一个回波数据集。</translation>
    </message>
    <message>
        <source>Counted from 0 within that set.</source>
        <translation>在该数据集中从 0 起计。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 within what the mask keeps.</source>
        <translation>首个和末个，在掩模保留的范围内从 0 起计。</translation>
    </message>
    <message>
        <source>Sky columns</source>
        <translation>天空列</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 toward the west.</source>
        <translation>首个和末个，从 0 起向西计。</translation>
    </message>
    <message>
        <source>Sky rows</source>
        <translation>天空行</translation>
    </message>
    <message>
        <source>The first and the last, counted from 0 toward the north.</source>
        <translation>首个和末个，从 0 起向北计。</translation>
    </message>
    <message>
        <source>Their numbers, counted from 0 within their components.</source>
        <translation>其编号，在各自的组成部分内从 0 起计。</translation>
    </message>
    <message>
        <source>Their components</source>
        <translation>所属组成部分</translation>
    </message>
    <message>
        <source>One for each of those facets. Any that is left out is 0.</source>
        <translation>每个面元对应一个。省略的为 0。</translation>
    </message>
    <message>
        <source>Of frames whose files do not show their size: raw data, and text with one value on each line.</source>
        <translation>用于文件未标明尺寸的帧：原始数据，以及每行一个值的文本。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Of the same frames. Such a file with fewer values is taken for a spectrum.</source>
        <translation>用于同样的帧。此类文件若值的个数较少，则视为频谱。</translation>
    </message>
    <message>
        <source>Optical pixel</source>
        <translation>光学像素</translation>
    </message>
    <message>
        <source>COM row</source>
        <translation>质心行</translation>
    </message>
    <message>
        <source>Of the centre of mass, from 1, for frames that give none. At 0 it lies one radius behind the echo&apos;s edge.</source>
        <translation>质心所在的行（从 1 计数），用于未给出该值的帧。为 0 时取回波前沿之后一个半径处。</translation>
    </message>
    <message>
        <source>COM column</source>
        <translation>质心列</translation>
    </message>
    <message>
        <source>Of the centre of mass in delay-Doppler frames, from 1. At 0 it comes from the header, or is the middle.</source>
        <translation>时延-多普勒帧中质心所在的列（从 1 计数）。为 0 时取自文件头，或取中间。</translation>
    </message>
    <message>
        <source>Samples per baud</source>
        <translation>每码元采样数</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短码</translation>
    </message>
    <message>
        <source>Long, original</source>
        <translation>长码（原始）</translation>
    </message>
    <message>
        <source>Long, modified</source>
        <translation>长码（改进）</translation>
    </message>
    <message>
        <source>DC column</source>
        <translation>直流列</translation>
    </message>
    <message>
        <source>FFT length</source>
        <translation>FFT 长度</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>大端序</translation>
    </message>
    <message>
        <source>The byte order of raw and RDF data.</source>
        <translation>原始数据和 RDF 数据的字节序。</translation>
    </message>
    <message>
        <source>no delay coefficient of a delay-Doppler set is free; free the delay correction first</source>
        <translation>时延-多普勒数据集没有自由的时延系数；请先将时延改正设为自由</translation>
    </message>
    <message>
        <source>a component does not enclose its own origin, so it cannot be converted; centre it first</source>
        <translation>某组件未包含自身的原点，因此无法转换；请先将其居中</translation>
    </message>
    <message>
        <source>a scattering law is given facet by facet, so the facets cannot change; make it uniform first</source>
        <translation>某散射律是逐面元给出的，因此面元不能更改；请先将其改为均匀</translation>
    </message>
    <message>
        <source>the frames to simulate</source>
        <translation>要模拟的帧</translation>
    </message>
    <message>
        <source>a simulated lightcurve has no times of its own; list its calculated points, or give their start, stop and interval</source>
        <translation>模拟的光变曲线没有自己的时间；请列出其计算点，或给出计算点的起点、终点和间隔</translation>
    </message>
    <message>
        <source>the model to simulate is illegal, or reaches beyond the sky grid; check it and pos_width</source>
        <translation>要模拟的模型不合法，或超出天空网格；请检查模型和 pos_width</translation>
    </message>
    <message>
        <source>the model to simulate is dark in set %1; check the Sun&apos;s ephemeris</source>
        <translation>要模拟的模型在数据集 %1 中未被照亮；请检查太阳的历表</translation>
    </message>
    <message>
        <source>a tumbling model has no mirror twin; it needs a fixed pole</source>
        <translation>翻滚模型没有镜像解；需要固定的自转极</translation>
    </message>
    <message>
        <source>the model has %1 facets already; only one of up to %2 can be subdivided</source>
        <translation>模型已有 %1 个面元；只有不超过 %2 个面元的模型才能细分</translation>
    </message>
    <message>
        <source>Align Delays</source>
        <translation>对齐时延</translation>
    </message>
    <message>
        <source>Sets the free delay coefficients so that the model&apos;s echoes lie on the data&apos;s.</source>
        <translation>设置自由的时延系数，使模型的回波与数据的回波重合。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>反射镜</translation>
    </message>
    <message>
        <source>Reflects the shape in its equator and reverses the pole.</source>
        <translation>将形状相对其赤道面作镜像，并反转自转极。</translation>
    </message>
    <message>
        <source>Mirror the Model</source>
        <translation>镜像模型</translation>
    </message>
    <message>
        <source>Convert to Facets</source>
        <translation>转换为面元</translation>
    </message>
    <message>
        <source>Makes every component a vertex component with the facets that it has now.</source>
        <translation>将每个组件转换为顶点组件，保持其现有的面元。</translation>
    </message>
    <message>
        <source>Fold In Deviations</source>
        <translation>并入偏差</translation>
    </message>
    <message>
        <source>Makes the present surface the base of each vertex component.</source>
        <translation>以当前表面作为每个顶点组件的基准面。</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Cuts every facet into four, and leaves the surface where it is.</source>
        <translation>将每个面元一分为四，表面位置不变。</translation>
    </message>
    <message>
        <source>Convex Hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Replaces the shape by the smallest convex one around it.</source>
        <translation>用包围形状的最小凸体替换该形状。</translation>
    </message>
    <message>
        <source>Scattering by Facets</source>
        <translation>逐面元散射</translation>
    </message>
    <message>
        <source>Gives each facet its own values of the scattering laws.</source>
        <translation>让每个面元拥有自己的散射定律参数。</translation>
    </message>
    <message>
        <source>Scattering by Harmonics</source>
        <translation>谐波展开散射</translation>
    </message>
    <message>
        <source>Makes each value of the scattering laws a harmonic series, of the par file&apos;s degree.</source>
        <translation>把散射定律的每个参数变为谐波级数，阶数取自 par 文件。</translation>
    </message>
    <message>
        <source>there is no set &apos;%1&apos;; write SET or SET.FRAME, counting the %2 sets from 0</source>
        <translation>没有数据集“%1”；请写成 SET 或 SET.FRAME，%2 个数据集从 0 开始计数</translation>
    </message>
    <message>
        <source>there is no frame &apos;%1&apos;; count the frames of a set from 0</source>
        <translation>没有帧“%1”；数据集中的帧从 0 开始计数</translation>
    </message>
    <message>
        <source>set %1 is a lightcurve, which has no mask; name another</source>
        <translation>数据集 %1 是光变曲线，没有掩模；请另行指定</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form SET=VALUE or SET.FRAME=VALUE; put a space between entries</source>
        <translation>“%1”不是 SET=VALUE 或 SET.FRAME=VALUE 的形式；各项之间请用空格分隔</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range within 1:%2; write COLUMN:COLUMN,ROW:ROW</source>
        <translation>“%1”不是 1:%2 之内的范围；请写成 COLUMN:COLUMN,ROW:ROW</translation>
    </message>
    <message>
        <source>the mask would leave nothing of &apos;%1&apos;; to drop the frame, give it the weight 0</source>
        <translation>此掩模会遮去“%1”的全部内容；若要舍弃该帧，请将其权重设为 0</translation>
    </message>
    <message>
        <source>a weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>this mask does not fit its frame; remove it from the project&apos;s section [changed]</source>
        <translation>此掩模与其帧不匹配；请从项目的 [changed] 节中将其删除</translation>
    </message>
    <message>
        <source>Along the line</source>
        <translation>沿直线方向</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>each of x, y and the height must state its unit</source>
        <translation>x、y 和高度都必须注明单位</translation>
    </message>
    <message>
        <source>its %1 nodes lie at %2 places in x and %3 in y; export the surface with at least 4 of each</source>
        <translation>其 %1 个节点位于 x 方向的 %2 个位置和 y 方向的 %3 个位置；请导出每个方向至少有 4 个位置的表面</translation>
    </message>
    <message>
        <source>an earlier node at this place has another height; export only the optical surface</source>
        <translation>此位置先前的节点有不同的高度；请只导出光学表面</translation>
    </message>
    <message>
        <source>Share of the light</source>
        <translation>光的份额</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Propagate partially coherent waves through a beamline, and report the spot and its coherence.</source>
        <translation>让部分相干波通过光束线传播，并报告光斑及其相干性。</translation>
    </message>
    <message>
        <source>The intensity as a FITS image, or by its ending the two profiles as a CSV table.</source>
        <translation>强度的 FITS 图像，或按扩展名保存两条剖面的 CSV 表格。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Through the focus, x</source>
        <translation>过焦分布，x</translation>
    </message>
    <message>
        <source>Through the focus, z</source>
        <translation>过焦分布，z</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>First mode&apos;s phase</source>
        <translation>基模的相位</translation>
    </message>
    <message>
        <source>FWHM x</source>
        <translation>半高宽 x</translation>
    </message>
    <message>
        <source>FWHM z</source>
        <translation>半高宽 z</translation>
    </message>
    <message>
        <source>Transmitted</source>
        <translation>透过率</translation>
    </message>
    <message>
        <source>Coherent x</source>
        <translation>相干份额 x</translation>
    </message>
    <message>
        <source>Coherent z</source>
        <translation>相干份额 z</translation>
    </message>
    <message>
        <source>Strehl ratio</source>
        <translation>斯特列尔比</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Save Waves…</source>
        <translation>保存波动结果…</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS 图像 (*.fits)</translation>
    </message>
    <message>
        <source>the waves of so many rays</source>
        <translation>计算这么多光线的波</translation>
    </message>
    <message>
        <source>some rays start beyond the detector, %1 m away; move it further off</source>
        <translation>部分光线的起点在探测器（距离 %1 m）之后；请将探测器移远</translation>
    </message>
    <message>
        <source>the detector&apos;s field</source>
        <translation>探测器上的光场</translation>
    </message>
    <message>
        <source>%1 is %2; an energy or a wavelength must be positive</source>
        <translation>%1 为 %2；能量或波长必须为正</translation>
    </message>
    <message>
        <source>%1 is needed, and names no file; name one</source>
        <translation>需要 %1，但它未指定文件；请指定一个</translation>
    </message>
    <message>
        <source>%1 is %2; it must be a whole number</source>
        <translation>%1 为 %2；必须是整数</translation>
    </message>
    <message>
        <source>SHADOW3 has no value of %1 for this; write the rays alone</source>
        <translation>SHADOW3 的 %1 没有与此对应的取值；请只写出光线</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported here; the manual&apos;s beamline page lists what is</source>
        <translation>此处不支持 %1 = %2；手册的光束线页面列出了支持的内容</translation>
    </message>
    <message>
        <source>IDUMMY marks an end.NN file, which is a result; give the start.NN instead</source>
        <translation>IDUMMY 表明这是 end.NN 文件，属于计算结果；请改用 start.NN</translation>
    </message>
    <message>
        <source>R_ALADDIN comes to %1 m and R_MAGNET is %2 m; make them agree, or give the unit of the lengths</source>
        <translation>R_ALADDIN 折合 %1 m，而 R_MAGNET 为 %2 m；请使两者一致，或给出长度单位</translation>
    </message>
    <message>
        <source>a source&apos;s acceptance (FILE_BOUND)</source>
        <translation>光源的接收范围（FILE_BOUND）</translation>
    </message>
    <message>
        <source>the file ends too early for %1; it is cut short, or of another kind</source>
        <translation>作为%1，此文件结束得过早；文件不完整，或类型不符</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number, which %2 has here; write it like 1.25</source>
        <translation>“%1”不是有限数，而%2在此处应为有限数；请写成 1.25 的形式</translation>
    </message>
    <message>
        <source>%1 is not a whole number, which %2 has here; check that it is the right file</source>
        <translation>%1 不是整数，而%2在此处应为整数；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>the count is %1, and %2 needs at least %3 here</source>
        <translation>计数为 %1，而%2在此处至少需要 %3</translation>
    </message>
    <message>
        <source>%1 follows %2; these values must rise</source>
        <translation>%1 排在 %2 之后；这些值必须递增</translation>
    </message>
    <message>
        <source>there are more numbers than %1 with these counts holds; check the counts, and that it is the right file</source>
        <translation>数的个数多于%1按这些计数应有的个数；请检查计数，以及是否选对了文件</translation>
    </message>
    <message>
        <source>a number is in brackets; write a negative one like -1.25</source>
        <translation>有一个数写在括号中；负数请写成 -1.25 的形式</translation>
    </message>
    <message>
        <source>the file is cut short in record %1; copy or write it again</source>
        <translation>文件在第 %1 条记录处被截断；请重新复制或写入</translation>
    </message>
    <message>
        <source>it has no settings; save the workspace again in OASYS</source>
        <translation>它没有设置；请在 OASYS 中重新保存工作区</translation>
    </message>
    <message>
        <source>it has over %1 stacks of lenses, which is the limit; split it</source>
        <translation>它的透镜组超过了 %1 个的上限；请拆分</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported; change it in OASYS, or choose another branch</source>
        <translation>不支持 %1 = %2；请在 OASYS 中更改，或另选分支</translation>
    </message>
    <message>
        <source>its settings unfold to over %1 values; remove the node in OASYS</source>
        <translation>其设置展开后超过 %1 个值；请在 OASYS 中删除该节点</translation>
    </message>
    <message>
        <source>its settings are damaged or cut short; save the workspace again in OASYS</source>
        <translation>其设置已损坏或不完整；请在 OASYS 中重新保存工作区</translation>
    </message>
    <message>
        <source>this is not a SHADOW ray file; give a begin.dat or a star.NN</source>
        <translation>这不是 SHADOW 光线文件；请给出 begin.dat 或 star.NN</translation>
    </message>
    <message>
        <source>the file is cut short: it holds %1 of its %2 rays; copy or write it again</source>
        <translation>文件不完整：应有 %2 条光线，实有 %1 条；请重新复制或写入</translation>
    </message>
    <message>
        <source>the file holds no rays; write it again</source>
        <translation>文件不含光线；请重新写入</translation>
    </message>
    <message>
        <source>ray %1 is marked good, but has no energy or a value that is not a number; write the file again</source>
        <translation>光线 %1 标为有效，却没有能量或含有非数值；请重新写入文件</translation>
    </message>
    <message>
        <source>a ray file cannot hold %1 rays; trace fewer, or write no files</source>
        <translation>光线文件无法容纳 %1 条光线；请减少追迹的光线，或不写文件</translation>
    </message>
    <message>
        <source>traceCompoundOE is not supported; export the script with each element written out</source>
        <translation>不支持 traceCompoundOE；导出脚本时请将每个元件逐一写出</translation>
    </message>
    <message>
        <source>this traces something that no line like oe1 = Shadow.OE() has made; scripts are read and not run, so write it out</source>
        <translation>此处追迹的对象并非由 oe1 = Shadow.OE() 这样的行创建；脚本只读取而不运行，请明确写出</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable %1, so the line is left out</source>
        <translation>SHADOW3 没有变量 %1，因此略去此行</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an expression; scripts are read and not run, so write its value instead</source>
        <translation>“%1”是表达式；脚本只读取而不运行，请改写为它的值</translation>
    </message>
    <message>
        <source>the script traces nothing; it is cut short, or lacks lines like beam.genSource(oe0)</source>
        <translation>脚本未追迹任何内容；脚本不完整，或缺少 beam.genSource(oe0) 这样的行</translation>
    </message>
    <message>
        <source>%1: start.NN files cannot hold an ideal lens, or several surfaces that move as one; write the rays alone</source>
        <translation>%1：start.NN 文件无法表示理想透镜或整体移动的多个表面；请只写出光线</translation>
    </message>
    <message>
        <source>start.00 cannot hold a back-propagated size; set source.back_propagate=false, or write the rays alone</source>
        <translation>start.00 无法保存反向传播得到的尺寸；请设置 source.back_propagate=false，或只写出光线</translation>
    </message>
    <message>
        <source>the file is cut short after %1; copy or write it again</source>
        <translation>文件在 %1 之后被截断；请重新复制或写入</translation>
    </message>
    <message>
        <source>%1 has no value; write NAME = value</source>
        <translation>%1 没有值；请写成 NAME = value</translation>
    </message>
    <message>
        <source>%1 has a second value, &apos;%2&apos;; write one number, with a decimal point</source>
        <translation>%1 有第二个值“%2”；请只写一个数，并以点作小数点</translation>
    </message>
    <message>
        <source>the namelist is cut short: it has no $END; copy or write it again</source>
        <translation>namelist 不完整：没有 $END；请重新复制或写入</translation>
    </message>
    <message>
        <source>this is not a SHADOW source; one has lines like FSOUR = 3</source>
        <translation>这不是 SHADOW 光源；光源文件应有 FSOUR = 3 这样的行</translation>
    </message>
    <message>
        <source>this is not a SHADOW element; one has lines like FMIRR = 5</source>
        <translation>这不是 SHADOW 元件；元件文件应有 FMIRR = 5 这样的行</translation>
    </message>
    <message>
        <source>there is no element file &apos;%1&apos;; list one name on each line, such as start.01</source>
        <translation>没有元件文件“%1”；每行请列出一个名称，如 start.01</translation>
    </message>
    <message>
        <source>FILE_SOURCE names the rays &apos;%1&apos;, which are missing; put them beside this file, or write begin.dat to trace the source of start.00</source>
        <translation>FILE_SOURCE 指定的光线 &apos;%1&apos; 不存在；请将其放在此文件旁，或写 begin.dat 以追迹 start.00 的光源</translation>
    </message>
    <message>
        <source>the beamline has over %1 elements, which is the limit; split it</source>
        <translation>光束线的元件超过了 %1 个的上限；请拆分</translation>
    </message>
    <message>
        <source>DUMMY is %1; it must be 100 for m, 1 for cm or 0.1 for mm, and the same in every element</source>
        <translation>DUMMY 为 %1；必须为 100（m）、1（cm）或 0.1（mm），且在每个元件中都相同</translation>
    </message>
    <message>
        <source>this folder holds no start.00, start.01 or systemfile.dat; give one that does</source>
        <translation>此文件夹中没有 start.00、start.01 或 systemfile.dat；请给出含有这些文件的文件夹</translation>
    </message>
    <message>
        <source>ShadowVUI workspaces (.ws) are not supported; run it there once, and open the start.NN files that it leaves</source>
        <translation>不支持 ShadowVUI 工作区（.ws）；请在 ShadowVUI 中运行一次，再打开它生成的 start.NN 文件</translation>
    </message>
    <message>
        <source>this is not a beamline; give start.NN files, an OASYS workspace or script, a project or a ray file</source>
        <translation>这不是光束线；请给出 start.NN 文件、OASYS 工作区或脚本、项目或光线文件</translation>
    </message>
    <message>
        <source>only cubic crystals of one or two elements can be written, which %1 is not; give a crystal file</source>
        <translation>只能写出由一种或两种元素组成的立方晶体，%1 不属于此类；请给出晶体文件</translation>
    </message>
    <message>
        <source>its parameter %1 is missing; save the file again in RAY-UI</source>
        <translation>缺少参数 %1；请在 RAY-UI 中重新保存该文件</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported; change it in RAY-UI</source>
        <translation>不支持 %1 = %2；请在 RAY-UI 中修改</translation>
    </message>
    <message>
        <source>it is placed by %1; place it by its distance and angles in RAY-UI</source>
        <translation>它由 %1 定位；请在 RAY-UI 中用距离和角度定位</translation>
    </message>
    <message>
        <source>objects of the type &apos;%1&apos; are not supported; replace it in RAY-UI</source>
        <translation>不支持类型为 &apos;%1&apos; 的对象；请在 RAY-UI 中替换</translation>
    </message>
    <message>
        <source>XML tags and attributes</source>
        <translation>XML 标签和属性数</translation>
    </message>
    <message>
        <source>this is not a whole beamline of RAY-UI; it is cut short, or of another kind</source>
        <translation>这不是完整的 RAY-UI 光束线；文件被截断或属于其他类型</translation>
    </message>
    <message>
        <source>it is out of order; give one source, and then the elements without groups</source>
        <translation>顺序不对；请先给出一个光源，再给出不分组的元件</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos;: %2</source>
        <translation>对象 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>the beamline has no source; add one in RAY-UI</source>
        <translation>光束线没有光源；请在 RAY-UI 中添加</translation>
    </message>
    <message>
        <source>this is not a whole OASYS workspace; it is cut short, or of another kind</source>
        <translation>这不是完整的 OASYS 工作区；文件不完整，或类型不符</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>嵌套层数</translation>
    </message>
    <message>
        <source>the workspace has no source of ShadowOui, shadow4 or XOPPY that can be read</source>
        <translation>工作区没有可读取的 ShadowOui、shadow4 或 XOPPY 光源</translation>
    </message>
    <message>
        <source>elements in all its branches</source>
        <translation>各分支的元件总数</translation>
    </message>
    <message>
        <source>the workspace has over %1 %2, which is the limit; split it</source>
        <translation>工作区超出了上限（%2最多为 %1）；请拆分</translation>
    </message>
    <message>
        <source>these nodes, in other branches, are not supported: %1</source>
        <translation>其他分支中的这些节点不受支持：%1</translation>
    </message>
    <message>
        <source>these nodes, outside this branch, are not run: %1</source>
        <translation>此分支之外的这些节点不会运行：%1</translation>
    </message>
    <message>
        <source>these branches cannot be read; choose one to see why: %1</source>
        <translation>无法读取这些分支；选择其中一个可查看原因：%1</translation>
    </message>
    <message>
        <source>the missing file %1 comes from the node &apos;%2&apos;, which is not run; run it in OASYS, and put the file beside the workspace</source>
        <translation>缺失的文件 %1 来自节点“%2”，该节点不会被运行；请在 OASYS 中运行它，并把文件放在工作区旁边</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; has settings that Skybeam does not know, so an element stands for them: %2</source>
        <translation>节点“%1”含有 Skybeam 不认识的设置，因此用一个元件代表它们：%2</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>preprocessors</source>
        <translation>预处理器数</translation>
    </message>
    <message>
        <source>the workspace has too many branches; split it</source>
        <translation>工作区的分支过多；请拆分</translation>
    </message>
    <message>
        <source>nodes in one branch</source>
        <translation>单个分支的节点数</translation>
    </message>
    <message>
        <source>branches</source>
        <translation>分支数</translation>
    </message>
    <message>
        <source>to run the loop &apos;%1&apos;, add %2</source>
        <translation>要运行循环 &apos;%1&apos;，请添加 %2</translation>
    </message>
    <message>
        <source>there is no branch &apos;%1&apos;; choose one of %2</source>
        <translation>没有分支“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>nodes of the kind %1 are not supported; replace it, or choose another branch</source>
        <translation>不支持 %1 类型的节点；请将其替换，或另选分支</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; asks for an acceptance but names no file for it, so none is applied</source>
        <translation>节点“%1”要求接受度，但未指定其文件，因此未应用</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; takes its field from the web, and Skybeam downloads nothing; put %2 beside the workspace</source>
        <translation>节点“%1”从网络获取磁场，而 Skybeam 不下载任何内容；请把 %2 放在工作区旁边</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos;: %2</source>
        <translation>节点“%1”：%2</translation>
    </message>
    <message>
        <source>this binary file is not a whole height map from presurface; use the text form</source>
        <translation>此二进制文件不是 presurface 生成的完整高度图；请使用文本格式</translation>
    </message>
    <message>
        <source>the file lacks the dataset %1 with %2 axes of numbers; give a surface file of OASYS</source>
        <translation>文件缺少具有 %2 个数值轴的数据集 %1；请提供 OASYS 的面形文件</translation>
    </message>
    <message>
        <source>this HDF5 file is damaged or cut short; copy it again</source>
        <translation>此 HDF5 文件已损坏或被截断；请重新复制</translation>
    </message>
    <message>
        <source>Z has %1 rows of %2 heights, and Y and X ask for %3 rows of %4; write it again</source>
        <translation>Z 有 %1 行，每行 %2 个高度，而 Y 和 X 要求 %3 行，每行 %4 个；请重新写出</translation>
    </message>
    <message>
        <source>the grid does not rise, or a height is not a number; mend the map and write it again</source>
        <translation>网格坐标不递增，或某个高度不是数值；请修正高度图并重新写入</translation>
    </message>
    <message>
        <source>a height map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>the first wavenumber and the step must be positive; check that this is a prerefl file</source>
        <translation>第一个波数和步长必须为正；请检查这是否为 prerefl 文件</translation>
    </message>
    <message>
        <source>entry %1 is not an optical constant; check that this is a prerefl file</source>
        <translation>第 %1 项不是光学常数；请检查这是否为 prerefl 文件</translation>
    </message>
    <message>
        <source>these are not a crystal&apos;s constants; check that this is a file from SHADOW&apos;s bragg</source>
        <translation>这些不是晶体常数；请检查这是否为 SHADOW 的 bragg 生成的文件</translation>
    </message>
    <message>
        <source>there is no lattice type %1; check that this is a file from SHADOW&apos;s bragg</source>
        <translation>没有晶格类型 %1；请检查这是否为 SHADOW 的 bragg 生成的文件</translation>
    </message>
    <message>
        <source>the table covers %1 to %2 eV, and %3 to %4 eV are needed; make a wider one, or name the material instead</source>
        <translation>此表覆盖 %1 至 %2 eV，而需要 %3 至 %4 eV；请生成范围更宽的表，或直接指定材料</translation>
    </message>
    <message>
        <source>this binary file is not a whole prerefl file; copy or write it again</source>
        <translation>此二进制文件不是完整的 prerefl 文件；请重新复制或写入</translation>
    </message>
    <message>
        <source>a prerefl file</source>
        <translation>prerefl 文件</translation>
    </message>
    <message>
        <source>a multilayer file</source>
        <translation>多层膜文件</translation>
    </message>
    <message>
        <source>the multilayer has no pairs; give at least one</source>
        <translation>多层膜没有膜对；请至少给出一对</translation>
    </message>
    <message>
        <source>grading %1 is not supported; use 0 for none, or 2 for a polynomial</source>
        <translation>不支持梯度类型 %1；请用 0 表示无梯度，或用 2 表示多项式</translation>
    </message>
    <message>
        <source>a crystal file</source>
        <translation>晶体文件</translation>
    </message>
    <message>
        <source>xraylib has no optical constants for atomic number %1 at %2 eV; use a material file there</source>
        <translation>xraylib 没有原子序数 %1 在 %2 eV 处的光学常数；在该能量请使用材料文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a material; write a formula with its capitals, such as Rh or B4C</source>
        <translation>“%1”不是材料；请写出大小写正确的化学式，如 Rh 或 B4C</translation>
    </message>
    <message>
        <source>the density of %1 is not known; give it</source>
        <translation>%1 的密度未知；请给出</translation>
    </message>
    <message>
        <source>there is no crystal &apos;%1&apos;; choose one of %2</source>
        <translation>没有晶体“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a reflection; write it like Si 111 or Si 10 0 0</source>
        <translation>“%1”不是反射晶面；请写成 Si 111 或 Si 10 0 0 的形式</translation>
    </message>
    <message>
        <source>the reflection %1 is forbidden; choose other indices</source>
        <translation>%1 是禁戒反射；请另选指数</translation>
    </message>
    <message>
        <source>branch %1 cannot leave from element %2 of branch %3; name an earlier branch, and one of its elements</source>
        <translation>分支 %1 不能从分支 %3 的元件 %2 分出；请指定一个在它之前的分支及其中的元件</translation>
    </message>
    <message>
        <source>a branch cannot be called &apos;%1&apos;; give each a name of its own</source>
        <translation>分支不能命名为“%1”；请为每个分支取不同的名称</translation>
    </message>
    <message>
        <source>there is no branch &apos;%1&apos;: this beamline has only one line; leave the branch out</source>
        <translation>没有分支“%1”：此光束线只有一条线路；请不要指定分支</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; cannot be read: %2</source>
        <translation>无法读取分支“%1”：%2</translation>
    </message>
    <message>
        <source>the lenses are made of nothing; give a material, such as Be</source>
        <translation>透镜没有材料；请给出材料，如 Be</translation>
    </message>
    <message>
        <source>element %1 (%2)</source>
        <translation>元件 %1（%2）</translation>
    </message>
    <message>
        <source>only a single surface can carry screens or a moved beam; use a slit of its own</source>
        <translation>只有单个表面才能带屏或移动光束；请另用单独的狭缝</translation>
    </message>
    <message>
        <source>Slit or filter</source>
        <translation>狭缝或滤片</translation>
    </message>
    <message>
        <source>Grating</source>
        <translation>光栅</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>晶体</translation>
    </message>
    <message>
        <source>Transfocator</source>
        <translation>变焦透镜装置</translation>
    </message>
    <message>
        <source>Ideal lens</source>
        <translation>理想透镜</translation>
    </message>
    <message>
        <source>KB pair</source>
        <translation>KB 镜</translation>
    </message>
    <message>
        <source>Double crystal</source>
        <translation>双晶</translation>
    </message>
    <message>
        <source>Refracting surface</source>
        <translation>折射面</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空元件</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>Counts if no material is given.</source>
        <translation>未给出材料时生效。</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Of the intensity. Counts if no material is given.</source>
        <translation>强度的衰减系数。未给出材料时生效。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>The shape of the aperture.</source>
        <translation>孔径的形状。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>The full size along x.</source>
        <translation>沿 x 的全尺寸。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The full size along z.</source>
        <translation>沿 z 的全尺寸。</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>中心 x</translation>
    </message>
    <message>
        <source>The aperture&apos;s offset from the axis.</source>
        <translation>孔径相对光轴的偏移。</translation>
    </message>
    <message>
        <source>Centre z</source>
        <translation>中心 z</translation>
    </message>
    <message>
        <source>Polygon file</source>
        <translation>多边形文件</translation>
    </message>
    <message>
        <source>The count of polygons; then for each its count of corners, and x z for each corner.</source>
        <translation>先是多边形的个数；然后是每个多边形的顶点数，以及各顶点的 x z。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>In place of a file: x and z in µm of each corner, like 0 0, 90 0, 0 50. A semicolon starts the next polygon.</source>
        <translation>代替文件：每个顶点的 x 和 z（µm），如 0 0, 90 0, 0 50。分号开始下一个多边形。</translation>
    </message>
    <message>
        <source>Beam stop</source>
        <translation>挡光块</translation>
    </message>
    <message>
        <source>Blocks the inside of the shape, and passes the outside.</source>
        <translation>遮挡形状内部，让外部通过。</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>代表</translation>
    </message>
    <message>
        <source>Something of another program that Skybeam cannot run. Nothing is traced until the element is taken out of the beam.</source>
        <translation>其他程序中 Skybeam 无法运行的内容。将该元件移出光束后才会追迹。</translation>
    </message>
    <message>
        <source>Needs waves</source>
        <translation>需要波动计算</translation>
    </message>
    <message>
        <source>The diffraction matters here, as at a Hybrid screen of OASYS, so rays alone give no result.</source>
        <translation>此处衍射不可忽略（如 OASYS 的 Hybrid 屏），因此仅用光线得不出结果。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤片</translation>
    </message>
    <message>
        <source>Puts a foil across the beam.</source>
        <translation>在光束中放入一片箔。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>The foil&apos;s thickness.</source>
        <translation>箔的厚度。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Your own name for the element.</source>
        <translation>您为元件自定的名称。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What the element is.</source>
        <translation>元件的类型。</translation>
    </message>
    <message>
        <source>In the beam</source>
        <translation>在光路中</translation>
    </message>
    <message>
        <source>An element that is out of the beam leaves only its length.</source>
        <translation>移出光路的元件只保留其长度。</translation>
    </message>
    <message>
        <source>From the previous image plane to the pole, or to the middle of a pair.</source>
        <translation>从前一像平面到极点（成对元件则到其中点）的距离。</translation>
    </message>
    <message>
        <source>Image distance</source>
        <translation>像距</translation>
    </message>
    <message>
        <source>From the pole, or the middle of a pair, to the plane where the beam is shown and handed on.</source>
        <translation>从极点（或成对元件的中点）到显示并向后传递光束的平面的距离。</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>取向角</translation>
    </message>
    <message>
        <source>The turn about the beam from the previous element: 0 deflects towards +z, 90 towards -x. It turns x and z for all that follows.</source>
        <translation>相对前一元件绕光束的转角：0 向 +z 偏转，90 向 -x 偏转。其后所有元件的 x 和 z 都随之转动。</translation>
    </message>
    <message>
        <source>Grazing angle</source>
        <translation>掠入射角</translation>
    </message>
    <message>
        <source>Between the incoming axis and the surface. Tuning replaces it.</source>
        <translation>入射光轴与表面的夹角。调谐时会被取代。</translation>
    </message>
    <message>
        <source>Other exit angle</source>
        <translation>单独设置出射角</translation>
    </message>
    <message>
        <source>The outgoing axis has a grazing angle of its own.</source>
        <translation>出射光轴有自己的掠射角。</translation>
    </message>
    <message>
        <source>Exit angle</source>
        <translation>掠出射角</translation>
    </message>
    <message>
        <source>Between the outgoing axis and the surface.</source>
        <translation>出射光轴与表面的夹角。</translation>
    </message>
    <message>
        <source>Incidence</source>
        <translation>入射角</translation>
    </message>
    <message>
        <source>Between the incoming axis and the normal.</source>
        <translation>入射光轴与法线的夹角。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出射角</translation>
    </message>
    <message>
        <source>Between the outgoing axis and the normal; 180 goes straight through.</source>
        <translation>出射光轴与法线的夹角；180 表示直接穿过。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Between the two poles, along the beam.</source>
        <translation>两个极点沿光束方向的距离。</translation>
    </message>
    <message>
        <source>Second angle</source>
        <translation>第二镜角度</translation>
    </message>
    <message>
        <source>The second mirror&apos;s grazing angle.</source>
        <translation>第二面镜的掠入射角。</translation>
    </message>
    <message>
        <source>Second length</source>
        <translation>第二镜长度</translation>
    </message>
    <message>
        <source>The second mirror&apos;s length; 0 makes it as long as the first.</source>
        <translation>第二面镜的长度；为 0 时与第一面镜等长。</translation>
    </message>
    <message>
        <source>Elliptical</source>
        <translation>椭圆面形</translation>
    </message>
    <message>
        <source>Elliptical cylinders, or else circular ones.</source>
        <translation>采用椭圆柱面，否则为圆柱面。</translation>
    </message>
    <message>
        <source>Object at</source>
        <translation>物点距离</translation>
    </message>
    <message>
        <source>From the first focus to the middle of the pair; 0 takes the distance.</source>
        <translation>从第一焦点到两镜中点的距离；为 0 时取“距离”。</translation>
    </message>
    <message>
        <source>Focus at</source>
        <translation>焦点距离</translation>
    </message>
    <message>
        <source>From the middle of the pair to its focus; 0 takes the image distance.</source>
        <translation>从两镜中点到其焦点的距离；为 0 时取像距。</translation>
    </message>
    <message>
        <source>Turns this surface alone, clockwise about its own x.</source>
        <translation>仅转动此表面，绕其自身的 x 轴顺时针转动。</translation>
    </message>
    <message>
        <source>First pitch error</source>
        <translation>第一面俯仰误差</translation>
    </message>
    <message>
        <source>Second pitch error</source>
        <translation>第二面俯仰误差</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>俯仰误差</translation>
    </message>
    <message>
        <source>A clockwise turn about x. The axis stays; several surfaces turn as one body about the first.</source>
        <translation>绕 x 顺时针转动。光轴不变；多个表面绕第一个表面整体转动。</translation>
    </message>
    <message>
        <source>Roll error</source>
        <translation>滚转误差</translation>
    </message>
    <message>
        <source>A clockwise turn about y, which lies along the surface.</source>
        <translation>绕 y 顺时针转动，y 沿表面方向。</translation>
    </message>
    <message>
        <source>Yaw error</source>
        <translation>偏摆误差</translation>
    </message>
    <message>
        <source>A clockwise turn about the normal.</source>
        <translation>绕法线顺时针转动。</translation>
    </message>
    <message>
        <source>Offset x</source>
        <translation>偏移 x</translation>
    </message>
    <message>
        <source>A shift across the beam.</source>
        <translation>垂直于光束的平移。</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>偏移 y</translation>
    </message>
    <message>
        <source>A shift along the surface.</source>
        <translation>沿表面的平移。</translation>
    </message>
    <message>
        <source>Offset z</source>
        <translation>偏移 z</translation>
    </message>
    <message>
        <source>A shift along the normal.</source>
        <translation>沿法线的平移。</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>透镜数</translation>
    </message>
    <message>
        <source>The count of lenses, each with two surfaces.</source>
        <translation>透镜的个数，每个透镜有两个表面。</translation>
    </message>
    <message>
        <source>The figure of each surface.</source>
        <translation>各表面的面形。</translation>
    </message>
    <message>
        <source>Parabolic</source>
        <translation>抛物面</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Focuses</source>
        <translation>聚焦方向</translation>
    </message>
    <message>
        <source>A cylindrical lens focuses in one plane.</source>
        <translation>柱面透镜只在一个平面内聚焦。</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>两个方向</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>沿 z</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>沿 x</translation>
    </message>
    <message>
        <source>Apex radius</source>
        <translation>顶点半径</translation>
    </message>
    <message>
        <source>The radius of curvature on the axis.</source>
        <translation>光轴上的曲率半径。</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>中心厚度</translation>
    </message>
    <message>
        <source>A lens&apos;s thickness on the axis.</source>
        <translation>透镜在光轴上的厚度。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>节距</translation>
    </message>
    <message>
        <source>The length that each lens takes up, beyond the two distances.</source>
        <translation>每个透镜所占的长度，不计入前后两段距离。</translation>
    </message>
    <message>
        <source>The aperture; 0 is unlimited.</source>
        <translation>孔径；0 表示不限。</translation>
    </message>
    <message>
        <source>Empty slots</source>
        <translation>空槽数</translation>
    </message>
    <message>
        <source>Each adds one pitch after the stack.</source>
        <translation>每个空槽在透镜组之后增加一个节距。</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>凸面</translation>
    </message>
    <message>
        <source>Thickest on the axis, which spreads X-rays.</source>
        <translation>光轴处最厚，会使 X 射线发散。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>The aperture is a square as wide as the diameter.</source>
        <translation>孔径为边长等于直径的正方形。</translation>
    </message>
    <message>
        <source>Keep focal length</source>
        <translation>保持焦距</translation>
    </message>
    <message>
        <source>Sets the count of lenses that comes nearest to it at the photon energy of the source; 0 keeps the count as typed.</source>
        <translation>选取在光源光子能量下最接近此焦距的透镜数；0 表示保持输入的数目。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>透镜组数</translation>
    </message>
    <message>
        <source>The count of cartridges, each of which can be moved into the beam.</source>
        <translation>透镜盒的个数，每个都可移入光路。</translation>
    </message>
    <message>
        <source>Focal length x</source>
        <translation>焦距 x</translation>
    </message>
    <message>
        <source>0 does not focus.</source>
        <translation>0 表示不聚焦。</translation>
    </message>
    <message>
        <source>Focal length z</source>
        <translation>焦距 z</translation>
    </message>
    <message>
        <source>Material before</source>
        <translation>前方材料</translation>
    </message>
    <message>
        <source>Material after</source>
        <translation>后方材料</translation>
    </message>
    <message>
        <source>Beam azimuth</source>
        <translation>光束方位角</translation>
    </message>
    <message>
        <source>Turns the incoming beam about the normal.</source>
        <translation>使入射光束绕法线转动。</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>屏数</translation>
    </message>
    <message>
        <source>The count of further apertures and foils before and after the element.</source>
        <translation>元件前后附加的光阑和箔的个数。</translation>
    </message>
    <message>
        <source>Image slit</source>
        <translation>像面狭缝</translation>
    </message>
    <message>
        <source>Puts a slit in the image plane.</source>
        <translation>在像平面放置狭缝。</translation>
    </message>
    <message>
        <source>Move the beam</source>
        <translation>移动光束</translation>
    </message>
    <message>
        <source>Displaces the incoming beam, as SHADOW&apos;s source movement does.</source>
        <translation>移动入射光束，与 SHADOW 的光源移动相同。</translation>
    </message>
    <message>
        <source>Slit width</source>
        <translation>狭缝宽度</translation>
    </message>
    <message>
        <source>From the source along the beam, to the pole, the middle of a pair or the start of a stack. Giving one fixes the place.</source>
        <translation>从光源沿光束到极点、镜对中点或透镜组起点的距离。给出后位置即固定。</translation>
    </message>
    <message>
        <source>Fixed place</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>The element stays at its position, whatever happens before it. Otherwise it keeps its distance.</source>
        <translation>无论上游如何变化，元件都留在其位置。否则保持其间距。</translation>
    </message>
    <message>
        <source>Slit height</source>
        <translation>狭缝高度</translation>
    </message>
    <message>
        <source>Slit tilt</source>
        <translation>狭缝倾角</translation>
    </message>
    <message>
        <source>From x towards z.</source>
        <translation>从 x 转向 z。</translation>
    </message>
    <message>
        <source>In the beam&apos;s own frame.</source>
        <translation>在光束自身的坐标系中。</translation>
    </message>
    <message>
        <source>In the element&apos;s frame.</source>
        <translation>在元件的坐标系中。</translation>
    </message>
    <message>
        <source>Beam distance</source>
        <translation>光束距离</translation>
    </message>
    <message>
        <source>From the moved beam&apos;s origin to the pole.</source>
        <translation>从移动后的光束原点到极点的距离。</translation>
    </message>
    <message>
        <source>Beam incidence</source>
        <translation>光束入射角</translation>
    </message>
    <message>
        <source>The moved beam&apos;s angle from the normal.</source>
        <translation>移动后的光束与法线的夹角。</translation>
    </message>
    <message>
        <source>Beam shift x</source>
        <translation>光束平移 x</translation>
    </message>
    <message>
        <source>Beam shift y</source>
        <translation>光束平移 y</translation>
    </message>
    <message>
        <source>Beam shift z</source>
        <translation>光束平移 z</translation>
    </message>
    <message>
        <source>Beam turn x</source>
        <translation>光束转角 x</translation>
    </message>
    <message>
        <source>Beam turn y</source>
        <translation>光束转角 y</translation>
    </message>
    <message>
        <source>Beam turn z</source>
        <translation>光束转角 z</translation>
    </message>
    <message>
        <source>Beam offset x</source>
        <translation>光束偏移 x</translation>
    </message>
    <message>
        <source>Beam offset y</source>
        <translation>光束偏移 y</translation>
    </message>
    <message>
        <source>Beam offset z</source>
        <translation>光束偏移 z</translation>
    </message>
    <message>
        <source>Optimise figure</source>
        <translation>优化面形</translation>
    </message>
    <message>
        <source>Optimise may change the moments, the radii, the foci or the terms of a varied ruling.</source>
        <translation>优化可以改变弯矩、半径、焦点或变线距各项。</translation>
    </message>
    <message>
        <source>Optimise pitch</source>
        <translation>优化俯仰</translation>
    </message>
    <message>
        <source>Optimise may change the pitch error of the surface, or of each surface of a pair.</source>
        <translation>优化可以改变该表面或镜对各表面的俯仰误差。</translation>
    </message>
    <message>
        <source>Optimise position</source>
        <translation>优化位置</translation>
    </message>
    <message>
        <source>Optimise may move the element along the beam, between its neighbours.</source>
        <translation>优化可以在相邻元件之间沿光束移动该元件。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Ties parameters to others, with semicolons between, like grazing_mrad = 30000 / source.energy_ev.</source>
        <translation>将参数与其他参数关联，用分号分隔，例如 grazing_mrad = 30000 / source.energy_ev。</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元件</translation>
    </message>
    <message>
        <source>A stack that is out leaves only its length.</source>
        <translation>移出光路的透镜组只保留其长度。</translation>
    </message>
    <message>
        <source>Gap before</source>
        <translation>前方间隙</translation>
    </message>
    <message>
        <source>From the end of the previous stack.</source>
        <translation>距前一透镜组末端的距离。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>透镜组</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>位于元件前</translation>
    </message>
    <message>
        <source>The screen stands before the element, or else after it.</source>
        <translation>屏位于元件之前，否则位于其后。</translation>
    </message>
    <message>
        <source>From the pole, along the axis.</source>
        <translation>沿光轴到极点的距离。</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏</translation>
    </message>
    <message>
        <source>Source of branch %1</source>
        <translation>分支 %1 的光源</translation>
    </message>
    <message>
        <source>%1: the height map does not cover the surface, and rays that land beside it are lost</source>
        <translation>%1：高度图未覆盖整个表面，落在其外的光线会丢失</translation>
    </message>
    <message>
        <source>this project belongs to the workspace &apos;%1&apos;; give one of a beamline</source>
        <translation>此项目属于工作区“%1”；请给出光束线项目</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is not a height map; give at least 4 rising positions along each axis</source>
        <translation>数组 &apos;%1&apos; 不是高度图；每个轴请至少给出 4 个递增的位置</translation>
    </message>
    <message>
        <source>element %1 has no surface that could take a height map; choose a mirror, grating or crystal</source>
        <translation>元件 %1 没有可使用高度图的表面；请选择反射镜、光栅或晶体</translation>
    </message>
    <message>
        <source>ray %1 of the array has no energy, or its direction is not of length 1; give SHADOW&apos;s 18 columns</source>
        <translation>数组中的光线 %1 没有能量，或其方向长度不为 1；请给出 SHADOW 的 18 列</translation>
    </message>
    <message>
        <source>a project that another one names cannot name a third; open this one itself</source>
        <translation>被其他项目引用的项目不能再引用第三个项目；请直接打开此项目</translation>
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
        <translation>系统</translation>
    </message>
    <message>
        <source>A folder of start.NN files, an OASYS workspace or script, a project or a ray file.</source>
        <translation>含 start.NN 文件的文件夹、OASYS 工作区或脚本、项目或光线文件。</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The branch of a workspace or project, by its name or number; the first if empty.</source>
        <translation>工作区或项目的分支，用名称或编号指定；留空则取第一个。</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>A ray file to trace in place of the source.</source>
        <translation>代替光源进行追迹的光线文件。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>As SHADOW3</source>
        <translation>兼容 SHADOW3</translation>
    </message>
    <message>
        <source>Repeats SHADOW3&apos;s known errors of phase, path and figure, so that rays match one by one.</source>
        <translation>重现 SHADOW3 在相位、光程和面形方面的已知错误，使光线逐条吻合。</translation>
    </message>
    <message>
        <source>Files&apos; unit</source>
        <translation>文件单位</translation>
    </message>
    <message>
        <source>The length unit of ray files, height maps and polygons. A system that states one sets it.</source>
        <translation>光线文件、高度图和多边形的长度单位。系统若已注明单位，则以其为准。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Write footprints</source>
        <translation>写出足迹</translation>
    </message>
    <message>
        <source>Writes mirr.NN as well.</source>
        <translation>同时写出 mirr.NN。</translation>
    </message>
    <message>
        <source>Write screens</source>
        <translation>写出屏</translation>
    </message>
    <message>
        <source>Writes screen.NNMM as well.</source>
        <translation>同时写出 screen.NNMM。</translation>
    </message>
    <message>
        <source>Write the system</source>
        <translation>写出系统</translation>
    </message>
    <message>
        <source>Writes start.NN, end.NN, systemfile.dat and the material files that SHADOW3 needs.</source>
        <translation>写出 start.NN、end.NN、systemfile.dat 以及 SHADOW3 所需的材料文件。</translation>
    </message>
    <message>
        <source>The columns of the ray files that are written: 12, 13 or 18.</source>
        <translation>写出的光线文件的列数：12、13 或 18。</translation>
    </message>
    <message>
        <source>Ray output</source>
        <translation>光线输出</translation>
    </message>
    <message>
        <source>Under MPI: one set of ray files; each rank&apos;s share as star.01-1 and so on; or only histogram.fits.</source>
        <translation>使用 MPI 时：写出一套光线文件；或将各进程的部分写为 star.01-1 等；或只写 histogram.fits。</translation>
    </message>
    <message>
        <source>Ray files</source>
        <translation>光线文件</translation>
    </message>
    <message>
        <source>Files for each rank</source>
        <translation>每个进程各写文件</translation>
    </message>
    <message>
        <source>Histogram only</source>
        <translation>仅直方图</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>追迹</translation>
    </message>
    <message>
        <source>After element</source>
        <translation>所经元件</translation>
    </message>
    <message>
        <source>Where the beam is shown and measured: 0 is the source, and -1 the end.</source>
        <translation>显示和测量光束的位置：0 为光源，-1 为末端。</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>The quantity along the image&apos;s first axis.</source>
        <translation>图像第一轴的物理量。</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>The quantity along the image&apos;s second axis.</source>
        <translation>图像第二轴的物理量。</translation>
    </message>
    <message>
        <source>Colour by energy</source>
        <translation>按能量着色</translation>
    </message>
    <message>
        <source>Shows each bin&apos;s mean energy in place of its intensity.</source>
        <translation>显示各分箱的平均能量，而非其强度。</translation>
    </message>
    <message>
        <source>Further along</source>
        <translation>下游偏移</translation>
    </message>
    <message>
        <source>the last frame is turned against the source&apos;s axes; turn it back to a multiple of 90° with an empty element</source>
        <translation>最后的坐标系相对光源的轴有旋转；请用空元件把它转回 90° 的整数倍</translation>
    </message>
    <message>
        <source>Share of the source&apos;s light</source>
        <translation>占光源光的份额</translation>
    </message>
    <message>
        <source>Shows the beam this far after the image plane, or before it if negative.</source>
        <translation>显示像平面之后此距离处的光束，为负则在像平面之前。</translation>
    </message>
    <message>
        <source>Rays shown</source>
        <translation>显示的光线</translation>
    </message>
    <message>
        <source>Lost rays go on as if nothing had stopped them. The figures always count good rays.</source>
        <translation>丢失的光线会继续传播，如同未受阻挡。各项指标始终只统计有效光线。</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>按强度加权</translation>
    </message>
    <message>
        <source>Weights each ray by its intensity, or else counts it.</source>
        <translation>按强度为每条光线加权，否则只计数。</translation>
    </message>
    <message>
        <source>Accumulate to</source>
        <translation>累积至</translation>
    </message>
    <message>
        <source>While nothing is edited, the window goes on adding rays up to this count.</source>
        <translation>未作编辑时，窗口会持续增加光线，直至达到此数量。</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Along each axis.</source>
        <translation>每个轴上的个数。</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>固定范围</translation>
    </message>
    <message>
        <source>Keeps the axes as typed, or else they follow the beam.</source>
        <translation>坐标轴保持输入的范围，否则随光束调整。</translation>
    </message>
    <message>
        <source>What the window&apos;s Diffraction view shows. Automatic takes the detector for a source in phase, or if the detector has been placed, and otherwise the waves at the beam&apos;s own place.</source>
        <translation>衍射视图显示的内容。光源同相或已放置探测器时，自动选择探测器，否则显示光束所在位置的波。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Shrinks a source that is not in phase to one point and one energy, which shows the diffraction limit.</source>
        <translation>把非同相的光源缩为一个点和一个能量，从而显示衍射极限。</translation>
    </message>
    <message>
        <source>direct adds the wave of every ray at every pixel, and fast does that with a non-uniform FFT. auto takes the quicker for a ray file, and waves through the whole beamline wherever such a sum would be wrong.</source>
        <translation>direct 在每个像素上叠加每条光线的波，fast 用非均匀 FFT 完成同样的计算。auto 对光线文件取较快者，在这种叠加不正确之处则让波通过整条光束线。</translation>
    </message>
    <message>
        <source>Waves at</source>
        <translation>波的能量</translation>
    </message>
    <message>
        <source>The photon energy of the waves. 0 takes the middle of what the beamline passes.</source>
        <translation>波的光子能量。0 表示取光束线通带的中心。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The grids are refined until the widths, the peaks and the flux change by less than this share.</source>
        <translation>不断细化网格，直到宽度、峰值和通量的变化小于此比例。</translation>
    </message>
    <message>
        <source>With equal limits, they follow the source, or the first crystal.</source>
        <translation>上下限相等时，范围由光源或第一块晶体决定。</translation>
    </message>
    <message>
        <source>The element whose map is shown and saved. 0 takes the mirror, crystal or grating that absorbs most, or else the element that does.</source>
        <translation>显示并保存其分布图的元件。0 表示取吸收最多的反射镜、晶体或光栅，若没有则取吸收最多的元件。</translation>
    </message>
    <message>
        <source>How many rays stand for the white beam. More of them make sharper maps.</source>
        <translation>代表白光的光线数。越多，分布图越清晰。</translation>
    </message>
    <message>
        <source>Its number. 0 takes the first grating.</source>
        <translation>其编号。0 表示取第一块光栅。</translation>
    </message>
    <message>
        <source>Before the grating, or negative for a virtual object. 0 takes it from the beam that arrives.</source>
        <translation>在光栅之前，虚物取负值。0 表示由入射光束确定。</translation>
    </message>
    <message>
        <source>Behind the grating. 0 takes the next slit, or else the end of the beamline.</source>
        <translation>在光栅之后。0 表示取下一道狭缝，若没有则取光束线末端。</translation>
    </message>
    <message>
        <source>Optimisation and tolerances</source>
        <translation>优化与公差</translation>
    </message>
    <message>
        <source>What Optimise seeks, at the place where the beam is shown. Sizes are rms, and horizontal and vertical are the laboratory&apos;s.</source>
        <translation>在显示光束的位置上优化所追求的目标。尺寸为均方根值，水平和垂直以实验室为准。</translation>
    </message>
    <message>
        <source>Most flux density</source>
        <translation>最大通量密度</translation>
    </message>
    <message>
        <source>Smallest spot</source>
        <translation>最小光斑</translation>
    </message>
    <message>
        <source>Smallest width</source>
        <translation>最小宽度</translation>
    </message>
    <message>
        <source>Smallest height</source>
        <translation>最小高度</translation>
    </message>
    <message>
        <source>Least divergence</source>
        <translation>最小发散角</translation>
    </message>
    <message>
        <source>Narrowest band</source>
        <translation>最窄带宽</translation>
    </message>
    <message>
        <source>Most flux</source>
        <translation>最大通量</translation>
    </message>
    <message>
        <source>Spot may grow</source>
        <translation>允许光斑增大</translation>
    </message>
    <message>
        <source>A tolerance lets the rms width or height grow by so much.</source>
        <translation>公差允许均方根宽度或高度增大这么多。</translation>
    </message>
    <message>
        <source>Spot may move</source>
        <translation>允许光斑移动</translation>
    </message>
    <message>
        <source>A tolerance lets the centre move by this share of the rms size in that direction.</source>
        <translation>公差允许中心移动该方向均方根尺寸的这一比例。</translation>
    </message>
    <message>
        <source>Flux may fall</source>
        <translation>允许通量下降</translation>
    </message>
    <message>
        <source>A tolerance lets the flux fall by so much.</source>
        <translation>公差允许通量下降这么多。</translation>
    </message>
    <message>
        <source>In µm, µrad or eV; mm on a footprint, mrad for the grazing angle, m for the path and degrees for the phase.</source>
        <translation>单位为 µm、µrad 或 eV；足迹用 mm，掠入射角用 mrad，光程用 m，相位用度。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Beam image</source>
        <translation>光束图像</translation>
    </message>
    <message>
        <source>Soft X-ray constants</source>
        <translation>软 X 射线常数</translation>
    </message>
    <message>
        <source>The tables of named materials from 100 eV to 5 keV. SHADOW and OASYS use those of xraylib.</source>
        <translation>具名材料在 100 eV 至 5 keV 范围内所用的数据表。SHADOW 和 OASYS 使用 xraylib 的数据表。</translation>
    </message>
    <message>
        <source>Henke</source>
        <translation>Henke</translation>
    </message>
    <message>
        <source>xraylib</source>
        <translation>xraylib</translation>
    </message>
    <message>
        <source>Of statistics and images. Automatic takes single precision where a bound of its rounding shows that it suffices. Ray files always have double precision.</source>
        <translation>用于统计量和图像。若舍入误差的上界表明单精度已足够，“自动”便采用单精度。光线文件始终为双精度。</translation>
    </message>
    <message>
        <source>The first pixel. With equal limits, they follow the pattern.</source>
        <translation>第一个像素。两端相等时，范围随图样调整。</translation>
    </message>
    <message>
        <source>A plane&apos;s pixels stop one step before this; a line includes it.</source>
        <translation>平面的像素止于此值之前一步；直线则包含此值。</translation>
    </message>
    <message>
        <source>Coherent point</source>
        <translation>相干点光源</translation>
    </message>
    <message>
        <source>Waves start at</source>
        <translation>波的起点</translation>
    </message>
    <message>
        <source>The plane in which each ray becomes a spherical wave.</source>
        <translation>每条光线转变为球面波的平面。</translation>
    </message>
    <message>
        <source>Final image plane</source>
        <translation>最终像平面</translation>
    </message>
    <message>
        <source>Last element</source>
        <translation>最后一个元件</translation>
    </message>
    <message>
        <source>Detector at</source>
        <translation>探测器距离</translation>
    </message>
    <message>
        <source>The distance from that plane. 0 takes the image plane, or where fringes show well.</source>
        <translation>距该平面的距离。为 0 时取像平面，或条纹清晰的位置。</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光线数</translation>
    </message>
    <message>
        <source>How many rays of a source to trace for the sum. A ray file or a grid counts whole.</source>
        <translation>为求和而追迹的光源光线数。光线文件或网格则全部计入。</translation>
    </message>
    <message>
        <source>A plane as in FFresnel2D, or a line through the axis as in FFresnel.</source>
        <translation>平面（同 FFresnel2D），或穿过光轴的直线（同 FFresnel）。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>x pixels</source>
        <translation>x 像素数</translation>
    </message>
    <message>
        <source>Along x, or along the line.</source>
        <translation>沿 x，或沿直线。</translation>
    </message>
    <message>
        <source>z pixels</source>
        <translation>z 像素数</translation>
    </message>
    <message>
        <source>Along z.</source>
        <translation>沿 z。</translation>
    </message>
    <message>
        <source>Line angle</source>
        <translation>直线角度</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>GPU threads</source>
        <translation>GPU 线程</translation>
    </message>
    <message>
        <source>Whether a GPU&apos;s thread owns a pixel or a ray in the direct sum.</source>
        <translation>直接求和时，每个 GPU 线程负责一个像素还是一条光线。</translation>
    </message>
    <message>
        <source>One a pixel</source>
        <translation>每像素一个</translation>
    </message>
    <message>
        <source>One a ray</source>
        <translation>每光线一个</translation>
    </message>
    <message>
        <source>Override energy</source>
        <translation>强制能量</translation>
    </message>
    <message>
        <source>Gives every wave this energy; 0 keeps the rays&apos; own.</source>
        <translation>使每个波都取此能量；为 0 时保留光线自身的能量。</translation>
    </message>
    <message>
        <source>Keep lost rays</source>
        <translation>保留丢失的光线</translation>
    </message>
    <message>
        <source>Rays that an aperture stopped emit as well.</source>
        <translation>被光阑挡住的光线也发出波。</translation>
    </message>
    <message>
        <source>Use s and p phases</source>
        <translation>使用 s 和 p 相位</translation>
    </message>
    <message>
        <source>Without them, only the optical path sets a wave&apos;s phase.</source>
        <translation>不使用时，波的相位只由光程决定。</translation>
    </message>
    <message>
        <source>Diffraction</source>
        <translation>衍射</translation>
    </message>
    <message>
        <source>The name of the open branch.</source>
        <translation>当前打开的分支的名称。</translation>
    </message>
    <message>
        <source>The name of the branch.</source>
        <translation>分支的名称。</translation>
    </message>
    <message>
        <source>Leaves from</source>
        <translation>上级分支</translation>
    </message>
    <message>
        <source>The number of an earlier branch; 1 is the open one.</source>
        <translation>之前某个分支的编号；1 为当前打开的分支。</translation>
    </message>
    <message>
        <source>The last element that the two have in common; 0 is the source, and -1 gives it its own.</source>
        <translation>两者共用的最后一个元件；0 为光源，-1 表示使用自己的光源。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Before the search</source>
        <translation>搜索前</translation>
    </message>
    <message>
        <source>After the search</source>
        <translation>搜索后</translation>
    </message>
    <message>
        <source>Tolerance (±)</source>
        <translation>公差 (±)</translation>
    </message>
    <message>
        <source>By the size</source>
        <translation>按尺寸</translation>
    </message>
    <message>
        <source>By the centre</source>
        <translation>按中心</translation>
    </message>
    <message>
        <source>By the flux</source>
        <translation>按通量</translation>
    </message>
    <message>
        <source>Tried up to</source>
        <translation>尝试上限</translation>
    </message>
    <message>
        <source>Move the figures, pitches and positions that are set free, until the beam is at its best.</source>
        <translation>调整已放开的面形、俯仰和位置，使光束达到最佳。</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Width before</source>
        <translation>优化前宽度</translation>
    </message>
    <message>
        <source>Width after</source>
        <translation>优化后宽度</translation>
    </message>
    <message>
        <source>Height before</source>
        <translation>优化前高度</translation>
    </message>
    <message>
        <source>Height after</source>
        <translation>优化后高度</translation>
    </message>
    <message>
        <source>Intensity before</source>
        <translation>优化前强度</translation>
    </message>
    <message>
        <source>Intensity after</source>
        <translation>优化后强度</translation>
    </message>
    <message>
        <source>Find how much of each error of alignment, figure and slope the beam bears.</source>
        <translation>求出光束能承受的各项准直、面形和斜率误差。</translation>
    </message>
    <message>
        <source>Save Tolerances…</source>
        <translation>保存公差…</translation>
    </message>
    <message>
        <source>A number of the source or an element, by its name in a project, such as element2.pitch_urad.</source>
        <translation>光源或元件的某个数值参数，用它在项目中的名称指定，如 element2.pitch_urad。</translation>
    </message>
    <message>
        <source>The first value, in the parameter&apos;s unit.</source>
        <translation>第一个值，单位同该参数。</translation>
    </message>
    <message>
        <source>The last value.</source>
        <translation>最后一个值。</translation>
    </message>
    <message>
        <source>How many values, both ends included.</source>
        <translation>取值的个数，含两端。</translation>
    </message>
    <message>
        <source>Rays a point</source>
        <translation>每点光线数</translation>
    </message>
    <message>
        <source>How many rays to trace for each value.</source>
        <translation>每个取值追迹的光线数。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>What emits the rays.</source>
        <translation>发出光线的光源类型。</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>几何光源</translation>
    </message>
    <message>
        <source>Gaussian undulator</source>
        <translation>高斯型波荡器</translation>
    </message>
    <message>
        <source>Bending magnet</source>
        <translation>弯转磁铁</translation>
    </message>
    <message>
        <source>Wiggler</source>
        <translation>扭摆器</translation>
    </message>
    <message>
        <source>Computed undulator</source>
        <translation>计算型波荡器</translation>
    </message>
    <message>
        <source>Undulator file</source>
        <translation>波荡器文件</translation>
    </message>
    <message>
        <source>Ray file</source>
        <translation>光线文件</translation>
    </message>
    <message>
        <source>How many rays to trace. A full grid has its own count.</source>
        <translation>要追迹的光线数。完整网格的光线数由其自身决定。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same rays.</source>
        <translation>相同的种子给出相同的光线。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The rays, the undulator&apos;s distributions, or a wiggler&apos;s trajectory, table of y in m and B in T, or table of harmonics and their B in T.</source>
        <translation>光线、波荡器的分布，或扭摆器的轨迹、y (m) 与 B (T) 的表、谐波及其 B (T) 的表。</translation>
    </message>
    <message>
        <source>Photon energy</source>
        <translation>光子能量</translation>
    </message>
    <message>
        <source>The centre of the band.</source>
        <translation>能量范围的中心。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>The full width of the band; 0 gives one line.</source>
        <translation>能量范围的全宽；为 0 时是单一谱线。</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>通量</translation>
    </message>
    <message>
        <source>The photons that the source emits within its band, which give flux and power downstream; 0 if unknown.</source>
        <translation>光源在其能量范围内发出的光子数，用于给出下游的通量和功率；未知则为 0。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>The source&apos;s cross-section.</source>
        <translation>光源的横截面。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Size x, rms</source>
        <translation>尺寸 x（均方根）</translation>
    </message>
    <message>
        <source>The horizontal size.</source>
        <translation>水平尺寸。</translation>
    </message>
    <message>
        <source>Size z, rms</source>
        <translation>尺寸 z（均方根）</translation>
    </message>
    <message>
        <source>The vertical size.</source>
        <translation>垂直尺寸。</translation>
    </message>
    <message>
        <source>The full horizontal size.</source>
        <translation>水平全尺寸。</translation>
    </message>
    <message>
        <source>The full vertical size.</source>
        <translation>垂直全尺寸。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How the source extends along the beam.</source>
        <translation>光源沿光束方向的分布。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The full length if uniform, the rms length if Gaussian.</source>
        <translation>均匀分布时为全长，高斯分布时为均方根长度。</translation>
    </message>
    <message>
        <source>A limit on the angle from the axis.</source>
        <translation>与光轴夹角的限值。</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How directions are distributed.</source>
        <translation>方向的分布方式。</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>Divergence x, rms</source>
        <translation>发散角 x（均方根）</translation>
    </message>
    <message>
        <source>The horizontal divergence.</source>
        <translation>水平发散角。</translation>
    </message>
    <message>
        <source>Divergence z, rms</source>
        <translation>发散角 z（均方根）</translation>
    </message>
    <message>
        <source>The vertical divergence.</source>
        <translation>垂直发散角。</translation>
    </message>
    <message>
        <source>Limit x angles</source>
        <translation>限制 x 角度</translation>
    </message>
    <message>
        <source>Cuts the horizontal Gaussian off.</source>
        <translation>截断水平方向的高斯分布。</translation>
    </message>
    <message>
        <source>x angle from</source>
        <translation>x 角度下限</translation>
    </message>
    <message>
        <source>x angle to</source>
        <translation>x 角度上限</translation>
    </message>
    <message>
        <source>Limit z angles</source>
        <translation>限制 z 角度</translation>
    </message>
    <message>
        <source>Cuts the vertical Gaussian off.</source>
        <translation>截断垂直方向的高斯分布。</translation>
    </message>
    <message>
        <source>z angle from</source>
        <translation>z 角度下限</translation>
    </message>
    <message>
        <source>z angle to</source>
        <translation>z 角度上限</translation>
    </message>
    <message>
        <source>Inner half angle</source>
        <translation>内半角</translation>
    </message>
    <message>
        <source>Outer half angle</source>
        <translation>外半角</translation>
    </message>
    <message>
        <source>In phase</source>
        <translation>同相</translation>
    </message>
    <message>
        <source>Starts every ray with the same phase.</source>
        <translation>使每条光线的初相位相同。</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>偏振</translation>
    </message>
    <message>
        <source>The amplitude share As / (As + Ap): 1 is horizontal, 0 vertical.</source>
        <translation>振幅占比 As / (As + Ap)：1 为水平偏振，0 为垂直偏振。</translation>
    </message>
    <message>
        <source>Phase of p</source>
        <translation>p 相位</translation>
    </message>
    <message>
        <source>The p phase less the s phase; 90 with a share of 0.5 is circular.</source>
        <translation>p 相位减去 s 相位；为 90 且占比为 0.5 时是圆偏振。</translation>
    </message>
    <message>
        <source>Spectral lines</source>
        <translation>谱线</translation>
    </message>
    <message>
        <source>Energies in eV that replace the band, each with an optional weight: 8048:2 8028:1.</source>
        <translation>用于代替能量范围的若干能量（eV），每个可带权重：8048:2 8028:1。</translation>
    </message>
    <message>
        <source>Line width, rms</source>
        <translation>线宽（均方根）</translation>
    </message>
    <message>
        <source>Makes the spectrum within the band a Gaussian; 0 leaves it flat.</source>
        <translation>使能量范围内的能谱呈高斯分布；为 0 时保持平坦。</translation>
    </message>
    <message>
        <source>Line peak</source>
        <translation>谱线峰位</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s centre; 0 takes the band&apos;s.</source>
        <translation>高斯分布的中心；为 0 时取能量范围的中心。</translation>
    </message>
    <message>
        <source>Spectrum file</source>
        <translation>能谱文件</translation>
    </message>
    <message>
        <source>A table of energies in eV and photons per eV, which replaces the band.</source>
        <translation>能量（eV）与每 eV 光子数的表，用于代替能量范围。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>A grid in angle needs flat angles. A Gaussian size stays random.</source>
        <translation>角度网格要求角度分布为“平坦”。高斯型尺寸仍为随机采样。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Grid in space</source>
        <translation>空间网格</translation>
    </message>
    <message>
        <source>Grid in angle</source>
        <translation>角度网格</translation>
    </message>
    <message>
        <source>Evenly spaced values, both ends included.</source>
        <translation>等间距取值，含两端。</translation>
    </message>
    <message>
        <source>Points in x</source>
        <translation>x 方向点数</translation>
    </message>
    <message>
        <source>Points in y</source>
        <translation>y 方向点数</translation>
    </message>
    <message>
        <source>Points in z</source>
        <translation>z 方向点数</translation>
    </message>
    <message>
        <source>Angles in x</source>
        <translation>x 方向角度数</translation>
    </message>
    <message>
        <source>Angles in z</source>
        <translation>z 方向角度数</translation>
    </message>
    <message>
        <source>The lowest photon energy. A trajectory file has its own.</source>
        <translation>最低光子能量。轨迹文件自带此值。</translation>
    </message>
    <message>
        <source>Orbit radius</source>
        <translation>轨道半径</translation>
    </message>
    <message>
        <source>Positive if the electrons turn towards +x.</source>
        <translation>电子向 +x 偏转时为正。</translation>
    </message>
    <message>
        <source>Fan from</source>
        <translation>水平张角起点</translation>
    </message>
    <message>
        <source>Where the arc starts.</source>
        <translation>弧段的起点。</translation>
    </message>
    <message>
        <source>Fan to</source>
        <translation>水平张角终点</translation>
    </message>
    <message>
        <source>Where the arc ends.</source>
        <translation>弧段的终点。</translation>
    </message>
    <message>
        <source>Elevation from</source>
        <translation>仰角下限</translation>
    </message>
    <message>
        <source>Lower rays are drawn again.</source>
        <translation>更低的光线会重新抽样。</translation>
    </message>
    <message>
        <source>Elevation to</source>
        <translation>仰角上限</translation>
    </message>
    <message>
        <source>Higher rays are drawn again.</source>
        <translation>更高的光线会重新抽样。</translation>
    </message>
    <message>
        <source>Undulator length</source>
        <translation>波荡器长度</translation>
    </message>
    <message>
        <source>Sets the size and divergence of one electron&apos;s light.</source>
        <translation>决定单电子辐射的尺寸和发散角。</translation>
    </message>
    <message>
        <source>The odd harmonic that is tuned to the photon energy. With it, the flux and the power follow from the period and the ring; with 0, the flux is as typed.</source>
        <translation>调谐到该光子能量的奇次谐波。给定后，通量和功率由周期和储存环决定；为 0 时使用输入的通量。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>磁场</translation>
    </message>
    <message>
        <source>Where the electrons&apos; path comes from.</source>
        <translation>电子轨迹的来源。</translation>
    </message>
    <message>
        <source>K and period</source>
        <translation>K 与周期</translation>
    </message>
    <message>
        <source>Field table</source>
        <translation>磁场表</translation>
    </message>
    <message>
        <source>SHADOW trajectory</source>
        <translation>SHADOW 轨迹</translation>
    </message>
    <message>
        <source>Field harmonics</source>
        <translation>磁场谐波</translation>
    </message>
    <message>
        <source>Field&apos;s points</source>
        <translation>磁场数据点</translation>
    </message>
    <message>
        <source>In place of a file: y in m and B in T of each point, like -0.1 0, 0 1.2, 0.1 0.</source>
        <translation>代替文件：每个点的 y（m）和 B（T），如 -0.1 0, 0 1.2, 0.1 0。</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>The deflection parameter of a sinusoidal field.</source>
        <translation>正弦磁场的偏转参数。</translation>
    </message>
    <message>
        <source>The length of one period of a sinusoidal field.</source>
        <translation>正弦磁场一个周期的长度。</translation>
    </message>
    <message>
        <source>the nights have too few points for a Fourier series, and are too few for a survey; add points, or lower the order</source>
        <translation>各夜的点数不足以拟合傅里叶级数，夜数也不足以作为巡天数据；请添加数据点或降低阶数</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>harmonic</source>
        <translation>谐波</translation>
    </message>
    <message>
        <source>alias</source>
        <translation>混叠</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Error, h</source>
        <translation>误差，h</translation>
    </message>
    <message>
        <source>Residual, mag</source>
        <translation>残差，mag</translation>
    </message>
    <message>
        <source>Δχ²</source>
        <translation>Δχ²</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Fourier series</source>
        <translation>傅里叶级数</translation>
    </message>
    <message>
        <source>no single period fits, but %1 and %2 hours do together, so the body seems to tumble; sums and differences of their frequencies may be the true ones</source>
        <translation>单一周期无法拟合，但 %1 和 %2 小时合起来可以，因此天体似乎在翻滚；真实频率可能是两者的和或差</translation>
    </message>
    <message>
        <source>no single period fits, but the sum of curves of %1 and %2 hours does, as for a binary; the second may be twice as long</source>
        <translation>单一周期无法拟合，但周期为 %1 和 %2 小时的两条曲线之和可以，如同双小行星；第二个周期可能是其两倍</translation>
    </message>
    <message>
        <source>only %1 of the %2 points lie in nights that are dense enough for a Fourier series; &apos;invert&apos; uses all</source>
        <translation>%2 个点中只有 %1 个位于足够密集、可拟合傅里叶级数的夜晚；&apos;invert&apos; 会使用全部点</translation>
    </message>
    <message>
        <source>the lightcurves vary by little more than their noise, and show no period; more precise or longer nights are needed</source>
        <translation>光变曲线的变化仅略大于噪声，显示不出周期；需要更精确或更长的观测</translation>
    </message>
    <message>
        <source>the nights cover only %1 turns of the first period, so too little of the curve repeats to settle it; longer nights, or more of them within ten days, would</source>
        <translation>这些夜晚只覆盖第一个周期的 %1 圈，曲线重复的部分太少，无法确定周期；需要更长的夜晚，或十天内更多的夜晚</translation>
    </message>
    <message>
        <source>other periods fit about as well as the first; longer nights, or nights from another longitude, would tell them apart</source>
        <translation>其他周期与第一个拟合得差不多好；更长的观测或另一经度的观测可以区分它们</translation>
    </message>
    <message>
        <source>so small a wave may have any number of maxima a turn, and a multiple or a part of the first period fits about as well; more precise curves, or another apparition, would settle it</source>
        <translation>如此小的波动每圈可以有任意个极大，第一个周期的倍数或分数拟合得差不多一样好；更精确的曲线或另一次可见期可以确定它</translation>
    </message>
    <message>
        <source>Ranks the rotation periods that lightcurves allow.</source>
        <translation>对光变曲线允许的自转周期排序。</translation>
    </message>
    <message>
        <source>A folder for periods.csv, periodogram.csv and phased.csv.</source>
        <translation>存放 periods.csv、periodogram.csv 和 phased.csv 的文件夹。</translation>
    </message>
    <message>
        <source>Find Period</source>
        <translation>求周期</translation>
    </message>
    <message>
        <source>Phased lightcurve</source>
        <translation>相位折叠光变曲线</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Save Periods…</source>
        <translation>保存周期…</translation>
    </message>
    <message>
        <source>How often the sinusoid, or the field table, repeats.</source>
        <translation>正弦磁场或磁场表重复的次数。</translation>
    </message>
    <message>
        <source>K, horizontal field</source>
        <translation>K，水平场</translation>
    </message>
    <message>
        <source>That of a horizontal field a quarter period behind the vertical one: 0 is planar, and K itself is helical.</source>
        <translation>落后垂直场四分之一周期的水平场的 K 值：0 为平面型，等于 K 为螺旋型。</translation>
    </message>
    <message>
        <source>Half aperture</source>
        <translation>半孔径角</translation>
    </message>
    <message>
        <source>Photon size</source>
        <translation>光子束尺寸</translation>
    </message>
    <message>
        <source>Adds the Gaussian size of one electron&apos;s light to that of the electron beam.</source>
        <translation>将单电子辐射的高斯尺寸叠加到电子束尺寸上。</translation>
    </message>
    <message>
        <source>Back-propagate</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Takes that size from the far field, carried back to the undulator&apos;s middle, in place of a Gaussian.</source>
        <translation>将远场反向传播到波荡器中心来求该尺寸，代替高斯分布。</translation>
    </message>
    <message>
        <source>Tune up to K</source>
        <translation>调谐 K 上限</translation>
    </message>
    <message>
        <source>Sets K, up to this, so that the odd harmonic with the most flux lies at the photon energy; 0 keeps K as typed.</source>
        <translation>在此上限内设置 K，使通量最大的奇次谐波位于该光子能量；0 表示保持输入的 K。</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>柔和边缘</translation>
    </message>
    <message>
        <source>The light of each point of the arc opens horizontally as it does vertically, as in shadow4.</source>
        <translation>弧上每一点的光在水平方向上与垂直方向一样发散，与 shadow4 相同。</translation>
    </message>
    <message>
        <source>Reverse the field</source>
        <translation>反转磁场</translation>
    </message>
    <message>
        <source>Mirrors the orbit. With K and a period, this gives the orbit of shadow4.</source>
        <translation>镜像轨道。给定 K 和周期时，得到 shadow4 的轨道。</translation>
    </message>
    <message>
        <source>At the entry</source>
        <translation>入口处</translation>
    </message>
    <message>
        <source>Mid-range</source>
        <translation>范围中点</translation>
    </message>
    <message>
        <source>At its least</source>
        <translation>最小值处</translation>
    </message>
    <message>
        <source>At its greatest</source>
        <translation>最大值处</translation>
    </message>
    <message>
        <source>At y = 0</source>
        <translation>y = 0 处</translation>
    </message>
    <message>
        <source>Typed shift</source>
        <translation>手动输入偏移</translation>
    </message>
    <message>
        <source>Orbit angle is 0</source>
        <translation>轨道角零点</translation>
    </message>
    <message>
        <source>Where the orbit runs along the axis.</source>
        <translation>轨道与光轴平行的位置。</translation>
    </message>
    <message>
        <source>Orbit x is 0</source>
        <translation>轨道 x 零点</translation>
    </message>
    <message>
        <source>Where the orbit crosses the axis.</source>
        <translation>轨道与光轴相交的位置。</translation>
    </message>
    <message>
        <source>Orbit angle</source>
        <translation>轨道角</translation>
    </message>
    <message>
        <source>The orbit&apos;s angle at the entry.</source>
        <translation>轨道在入口处的角度。</translation>
    </message>
    <message>
        <source>Orbit shift</source>
        <translation>轨道偏移</translation>
    </message>
    <message>
        <source>Moves the orbit along x.</source>
        <translation>沿 x 平移轨道。</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>接收范围</translation>
    </message>
    <message>
        <source>Rays outside it are drawn again, so that none is wasted. The flux allows for them.</source>
        <translation>范围之外的光线会重新抽样，以免浪费。通量已计及这些光线。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>A slit</source>
        <translation>狭缝</translation>
    </message>
    <message>
        <source>Accept x from</source>
        <translation>接收 x 下限</translation>
    </message>
    <message>
        <source>Accept x to</source>
        <translation>接收 x 上限</translation>
    </message>
    <message>
        <source>Accept z from</source>
        <translation>接收 z 下限</translation>
    </message>
    <message>
        <source>Accept z to</source>
        <translation>接收 z 上限</translation>
    </message>
    <message>
        <source>Slit at</source>
        <translation>狭缝距离</translation>
    </message>
    <message>
        <source>Its distance from the source.</source>
        <translation>狭缝到光源的距离。</translation>
    </message>
    <message>
        <source>An edge of the slit.</source>
        <translation>狭缝的一条边。</translation>
    </message>
    <message>
        <source>Ring energy</source>
        <translation>储存环能量</translation>
    </message>
    <message>
        <source>The electrons&apos; energy.</source>
        <translation>电子的能量。</translation>
    </message>
    <message>
        <source>Ring current</source>
        <translation>储存环流强</translation>
    </message>
    <message>
        <source>Scales flux and power.</source>
        <translation>通量和功率与之成正比。</translation>
    </message>
    <message>
        <source>Energy spread</source>
        <translation>能散</translation>
    </message>
    <message>
        <source>The electrons&apos; relative rms spread of energy. Storage rings have about 0.001.</source>
        <translation>电子的相对均方根能散。储存环约为 0.001。</translation>
    </message>
    <message>
        <source>Electron size x</source>
        <translation>电子束尺寸 x</translation>
    </message>
    <message>
        <source>The rms size at the waist.</source>
        <translation>束腰处的均方根尺寸。</translation>
    </message>
    <message>
        <source>Electron size z</source>
        <translation>电子束尺寸 z</translation>
    </message>
    <message>
        <source>Electron angle x</source>
        <translation>电子束发散角 x</translation>
    </message>
    <message>
        <source>The rms divergence: the emittance over the size.</source>
        <translation>均方根发散角：发射度除以尺寸。</translation>
    </message>
    <message>
        <source>Electron angle z</source>
        <translation>电子束发散角 z</translation>
    </message>
    <message>
        <source>From x waist</source>
        <translation>距 x 束腰</translation>
    </message>
    <message>
        <source>How far the device&apos;s centre lies after the electron waist.</source>
        <translation>装置中心位于电子束腰之后的距离。</translation>
    </message>
    <message>
        <source>From z waist</source>
        <translation>距 z 束腰</translation>
    </message>
    <message>
        <source>there is no map of element %1, as the power is known for %2; choose one of them</source>
        <translation>没有元件 %1 的分布图，因为只知道 %2 个元件的功率；请从中选择</translation>
    </message>
    <message>
        <source>this source has no absolute flux, and so no power; type its flux, or choose an undulator, a wiggler or a bending magnet</source>
        <translation>此光源没有绝对通量，因此没有功率；请输入通量，或选择波荡器、扭摆器或弯铁</translation>
    </message>
    <message>
        <source>Absorbed, W</source>
        <translation>吸收，W</translation>
    </message>
    <message>
        <source>Passed, W</source>
        <translation>通过，W</translation>
    </message>
    <message>
        <source>Peak, W/mm²</source>
        <translation>峰值，W/mm²</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>no element takes any power, so there is no map; add one</source>
        <translation>没有元件吸收功率，因此没有分布图；请添加一个</translation>
    </message>
    <message>
        <source>Brilliance</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Compute the flux against the photon energy at the end of a beamline.</source>
        <translation>计算光束线末端的通量随光子能量的变化。</translation>
    </message>
    <message>
        <source>Peak at</source>
        <translation>峰位</translation>
    </message>
    <message>
        <source>Peak flux</source>
        <translation>峰值通量</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>半高全宽</translation>
    </message>
    <message>
        <source>Save Spectrum…</source>
        <translation>保存能谱…</translation>
    </message>
    <message>
        <source>Find the watts that each element takes from the white beam, and map them.</source>
        <translation>求出每个元件从白光中吸收的功率及其分布。</translation>
    </message>
    <message>
        <source>One element&apos;s map, as a CSV table of points.</source>
        <translation>一个元件的分布图，以点的 CSV 表格保存。</translation>
    </message>
    <message>
        <source>Heat load</source>
        <translation>热负载</translation>
    </message>
    <message>
        <source>Absorbed power</source>
        <translation>吸收功率</translation>
    </message>
    <message>
        <source>Spectrum after each element</source>
        <translation>各元件后的能谱</translation>
    </message>
    <message>
        <source>Map of element</source>
        <translation>分布图的元件</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>吸收功率</translation>
    </message>
    <message>
        <source>Save Power Map…</source>
        <translation>保存功率分布图…</translation>
    </message>
    <message>
        <source>Compute an undulator&apos;s flux and brilliance as its gap opens.</source>
        <translation>计算波荡器磁隙打开时的通量和亮度。</translation>
    </message>
    <message>
        <source>Tuning curves</source>
        <translation>调谐曲线</translation>
    </message>
    <message>
        <source>Save Tuning Curves…</source>
        <translation>保存调谐曲线…</translation>
    </message>
    <message>
        <source>The figure of the surface.</source>
        <translation>表面的面形。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Toroid</source>
        <translation>超环面</translation>
    </message>
    <message>
        <source>Paraboloid</source>
        <translation>抛物面</translation>
    </message>
    <message>
        <source>Hyperboloid</source>
        <translation>双曲面</translation>
    </message>
    <message>
        <source>Conic coefficients</source>
        <translation>二次曲面系数</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Codling slit</source>
        <translation>Codling 狭缝</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>弯曲方向</translation>
    </message>
    <message>
        <source>A cylinder keeps the curve of one direction only.</source>
        <translation>柱面只保留一个方向的弯曲。</translation>
    </message>
    <message>
        <source>Tangentially</source>
        <translation>子午方向</translation>
    </message>
    <message>
        <source>Sagittally</source>
        <translation>弧矢方向</translation>
    </message>
    <message>
        <source>Obliquely</source>
        <translation>斜向</translation>
    </message>
    <message>
        <source>Curves away from the beam.</source>
        <translation>背向光束弯曲。</translation>
    </message>
    <message>
        <source>Cylinder axis</source>
        <translation>柱面轴</translation>
    </message>
    <message>
        <source>Its angle from x.</source>
        <translation>柱面轴与 x 的夹角。</translation>
    </message>
    <message>
        <source>Figure from</source>
        <translation>面形依据</translation>
    </message>
    <message>
        <source>The figure follows the element&apos;s own distances and angle, or is fixed by foci or by radii.</source>
        <translation>面形随元件自身的距离和角度而定，或由焦点或半径确定。</translation>
    </message>
    <message>
        <source>Own distances</source>
        <translation>自身距离</translation>
    </message>
    <message>
        <source>Foci</source>
        <translation>焦点</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The distance p from the first focus.</source>
        <translation>距第一焦点的距离 p。</translation>
    </message>
    <message>
        <source>The distance q to the second focus.</source>
        <translation>到第二焦点的距离 q。</translation>
    </message>
    <message>
        <source>Design angle</source>
        <translation>设计角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>A sphere&apos;s radius, a toroid&apos;s tangential radius, a parabola&apos;s parameter, an ellipse&apos;s major semi-axis, or a hyperbola&apos;s, (p - q) / 2.</source>
        <translation>球面的半径、超环面的子午半径、抛物线的参数、椭圆的长半轴，或双曲线的实半轴 (p - q) / 2。</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>次半径</translation>
    </message>
    <message>
        <source>A toroid&apos;s sagittal radius, or the minor semi-axis of an ellipse or hyperbola.</source>
        <translation>超环面的弧矢半径，或椭圆的短半轴、双曲线的虚半轴。</translation>
    </message>
    <message>
        <source>Pole angle</source>
        <translation>极点角</translation>
    </message>
    <message>
        <source>An ellipse&apos;s pole, as seen from its centre, from the major axis.</source>
        <translation>从椭圆中心看，极点与长轴的夹角。</translation>
    </message>
    <message>
        <source>Focusing</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Focuses a parallel beam, or else collimates a point.</source>
        <translation>使平行光束聚焦，否则将点光源准直。</translation>
    </message>
    <message>
        <source>The curvature along, then across the beam.</source>
        <translation>先是沿光束方向的弯曲，再是横向的弯曲。</translation>
    </message>
    <message>
        <source>Torus pole</source>
        <translation>超环面极点</translation>
    </message>
    <message>
        <source>Concave, concave</source>
        <translation>凹，凹</translation>
    </message>
    <message>
        <source>Concave, convex</source>
        <translation>凹，凸</translation>
    </message>
    <message>
        <source>Convex, concave</source>
        <translation>凸，凹</translation>
    </message>
    <message>
        <source>Convex, convex</source>
        <translation>凸，凸</translation>
    </message>
    <message>
        <source>Half angle</source>
        <translation>半角</translation>
    </message>
    <message>
        <source>The cone&apos;s apex is the pole, and its axis the normal.</source>
        <translation>圆锥的顶点即极点，其轴即法线。</translation>
    </message>
    <message>
        <source>The full size of the slit that stands upright on the plane&apos;s pole.</source>
        <translation>竖立在平面极点上的狭缝的全尺寸。</translation>
    </message>
    <message>
        <source>Polynomial file</source>
        <translation>多项式文件</translation>
    </message>
    <message>
        <source>The degree, then i j k a for each term, ended by i = -1.</source>
        <translation>先是次数，然后是每一项的 i j k a，以 i = -1 结束。</translation>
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
        <translation>常数项</translation>
    </message>
    <message>
        <source>A coefficient of the surface&apos;s equation, for coordinates in metres.</source>
        <translation>曲面方程的系数，坐标以米为单位。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Rays that land outside it are lost.</source>
        <translation>落在其外的光线会丢失。</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Ellipse with hole</source>
        <translation>带孔椭圆</translation>
    </message>
    <message>
        <source>The full size along the beam.</source>
        <translation>沿光束方向的全尺寸。</translation>
    </message>
    <message>
        <source>The full size across the beam.</source>
        <translation>垂直于光束方向的全尺寸。</translation>
    </message>
    <message>
        <source>Outline centre x</source>
        <translation>外形中心 x</translation>
    </message>
    <message>
        <source>The outline&apos;s offset from the pole.</source>
        <translation>外形相对极点的偏移。</translation>
    </message>
    <message>
        <source>Outline centre y</source>
        <translation>外形中心 y</translation>
    </message>
    <message>
        <source>Hole length</source>
        <translation>孔长</translation>
    </message>
    <message>
        <source>Hole width</source>
        <translation>孔宽</translation>
    </message>
    <message>
        <source>Coating</source>
        <translation>镀层</translation>
    </message>
    <message>
        <source>Without one, every ray is reflected in full.</source>
        <translation>没有镀层时，每条光线都被完全反射。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>One material</source>
        <translation>单一材料</translation>
    </message>
    <message>
        <source>Multilayer</source>
        <translation>多层膜</translation>
    </message>
    <message>
        <source>Multilayer file</source>
        <translation>多层膜文件</translation>
    </message>
    <message>
        <source>δ and β</source>
        <translation>δ 和 β</translation>
    </message>
    <message>
        <source>Table over angle</source>
        <translation>随角度的表</translation>
    </message>
    <message>
        <source>Table over energy</source>
        <translation>随能量的表</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>The refractive index is 1 - δ + iβ.</source>
        <translation>折射率为 1 - δ + iβ。</translation>
    </message>
    <message>
        <source>β</source>
        <translation>β</translation>
    </message>
    <message>
        <source>Upper layer</source>
        <translation>上层</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>下层</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>基底</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>膜对数</translation>
    </message>
    <message>
        <source>The count of periods.</source>
        <translation>周期的个数。</translation>
    </message>
    <message>
        <source>The thickness of one pair.</source>
        <translation>一个膜对的厚度。</translation>
    </message>
    <message>
        <source>Lower share</source>
        <translation>下层占比</translation>
    </message>
    <message>
        <source>The lower layer&apos;s part of a period.</source>
        <translation>下层在一个周期中所占的比例。</translation>
    </message>
    <message>
        <source>The rms width of the interfaces.</source>
        <translation>界面的均方根宽度。</translation>
    </message>
    <message>
        <source>The rms height of the roughness, which lowers the reflectivity by the Névot-Croce factor.</source>
        <translation>粗糙度的均方根高度，按 Névot-Croce 因子降低反射率。</translation>
    </message>
    <message>
        <source>Reflectivity file</source>
        <translation>反射率文件</translation>
    </message>
    <message>
        <source>The reflectivity of the intensity against the grazing angle in mrad, or the energy in eV. Its ends hold beyond it.</source>
        <translation>强度反射率随掠射角 (mrad) 或能量 (eV) 的变化。范围之外取端点值。</translation>
    </message>
    <message>
        <source>Table&apos;s columns</source>
        <translation>表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like angle=1 [deg], reflectivity=2.</source>
        <translation>表头未说明时：按名称或编号给出各列及单位，例如 angle=1 [deg], reflectivity=2。</translation>
    </message>
    <message>
        <source>Second object at</source>
        <translation>第二物距</translation>
    </message>
    <message>
        <source>The same for the second mirror, where the beam is astigmatic; 0 takes the first&apos;s.</source>
        <translation>光束有像散时第二面镜的相应值；0 表示取第一面镜的值。</translation>
    </message>
    <message>
        <source>Grading, linear</source>
        <translation>梯度一次项</translation>
    </message>
    <message>
        <source>Grading, square</source>
        <translation>梯度二次项</translation>
    </message>
    <message>
        <source>Grading, cubic</source>
        <translation>梯度三次项</translation>
    </message>
    <message>
        <source>A coefficient of the period&apos;s relative change, as a polynomial in y.</source>
        <translation>周期的相对变化是 y 的多项式，此为其系数。</translation>
    </message>
    <message>
        <source>Two roughnesses</source>
        <translation>两种粗糙度</translation>
    </message>
    <message>
        <source>The interface under the upper layer has a roughness of its own.</source>
        <translation>上层下方的界面有自己的粗糙度。</translation>
    </message>
    <message>
        <source>Upper roughness</source>
        <translation>上层粗糙度</translation>
    </message>
    <message>
        <source>The rms width of the interface under the upper layer.</source>
        <translation>上层下方界面的均方根宽度。</translation>
    </message>
    <message>
        <source>A file from SHADOW&apos;s pre_mlayer.</source>
        <translation>SHADOW 的 pre_mlayer 生成的文件。</translation>
    </message>
    <message>
        <source>Mean of s and p</source>
        <translation>s 和 p 取平均</translation>
    </message>
    <message>
        <source>Gives both polarisations their mean reflectivity, and no phase.</source>
        <translation>两种偏振都取平均反射率，且不附加相位。</translation>
    </message>
    <message>
        <source>Height errors</source>
        <translation>高度误差</translation>
    </message>
    <message>
        <source>How the surface departs from its figure.</source>
        <translation>表面偏离其理想面形的方式。</translation>
    </message>
    <message>
        <source>Slope error</source>
        <translation>斜率误差</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Measured profile</source>
        <translation>实测轮廓</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波纹</translation>
    </message>
    <message>
        <source>The rms tangential slope of a random profile as long as the outline.</source>
        <translation>与外形等长的随机轮廓的均方根子午斜率。</translation>
    </message>
    <message>
        <source>Sagittal error</source>
        <translation>弧矢误差</translation>
    </message>
    <message>
        <source>The rms slope of a random profile across the outline.</source>
        <translation>横跨外形的随机轮廓的均方根斜率。</translation>
    </message>
    <message>
        <source>Profile seed</source>
        <translation>轮廓种子</translation>
    </message>
    <message>
        <source>The surface is the sum of a profile along the beam and one across it.</source>
        <translation>表面是沿光束的轮廓与横向轮廓之和。</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>分形</translation>
    </message>
    <message>
        <source>The profile&apos;s full length. A measured one may keep its own.</source>
        <translation>轮廓的全长。实测轮廓可保留其自身长度。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The distance between the profile&apos;s points.</source>
        <translation>轮廓各点之间的距离。</translation>
    </message>
    <message>
        <source>The same seed gives the same profile.</source>
        <translation>相同的种子给出相同的轮廓。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>The power of the heights falls as the frequency to this power.</source>
        <translation>高度的功率随频率按此幂次下降。</translation>
    </message>
    <message>
        <source>Correlation length</source>
        <translation>相关长度</translation>
    </message>
    <message>
        <source>The correlation of the heights falls to 1/e over this distance.</source>
        <translation>高度的相关性在此距离内降至 1/e。</translation>
    </message>
    <message>
        <source>Height file</source>
        <translation>高度文件</translation>
    </message>
    <message>
        <source>A table of positions and heights or slopes, or a DABAM profile.</source>
        <translation>位置与高度或斜率的表，或 DABAM 轮廓。</translation>
    </message>
    <message>
        <source>Fit to the length</source>
        <translation>适配长度</translation>
    </message>
    <message>
        <source>How a measured profile is brought to the length.</source>
        <translation>如何将实测轮廓调整到该长度。</translation>
    </message>
    <message>
        <source>Cut or fill</source>
        <translation>截断或填充</translation>
    </message>
    <message>
        <source>Spaces the points evenly about the pole.</source>
        <translation>使各点围绕极点均匀分布。</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填充值</translation>
    </message>
    <message>
        <source>The height beyond the measured part.</source>
        <translation>实测部分之外的高度。</translation>
    </message>
    <message>
        <source>Scaled to</source>
        <translation>缩放依据</translation>
    </message>
    <message>
        <source>The figure that is given. A random profile needs one.</source>
        <translation>给定的量。随机轮廓必须给定一个。</translation>
    </message>
    <message>
        <source>Height, rms</source>
        <translation>均方根高度</translation>
    </message>
    <message>
        <source>Along the beam, it counts for the whole surface.</source>
        <translation>沿光束方向时，它针对整个表面。</translation>
    </message>
    <message>
        <source>The rms slope of the profile.</source>
        <translation>轮廓的均方根斜率。</translation>
    </message>
    <message>
        <source>Bender</source>
        <translation>压弯镜</translation>
    </message>
    <message>
        <source>The grazing angle that the figure is made for; 0 takes the element&apos;s own.</source>
        <translation>面形的设计掠射角；0 表示取元件自身的角度。</translation>
    </message>
    <message>
        <source>Upstream moment</source>
        <translation>上游弯矩</translation>
    </message>
    <message>
        <source>The curvature is the moment over the stiffness, and runs linearly from one end to the other.</source>
        <translation>曲率等于弯矩除以刚度，并从一端到另一端线性变化。</translation>
    </message>
    <message>
        <source>Downstream moment</source>
        <translation>下游弯矩</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Young&apos;s modulus times the width times the cube of the thickness, over 12.</source>
        <translation>杨氏模量乘以宽度再乘以厚度的立方，除以 12。</translation>
    </message>
    <message>
        <source>Between the moments</source>
        <translation>弯矩间距</translation>
    </message>
    <message>
        <source>The distance between the two places where the moments act.</source>
        <translation>两个弯矩作用点之间的距离。</translation>
    </message>
    <message>
        <source>The period of the cosine; 0 leaves it out.</source>
        <translation>余弦的周期；为 0 时不计入。</translation>
    </message>
    <message>
        <source>Two profiles</source>
        <translation>两条轮廓</translation>
    </message>
    <message>
        <source>Amplitude along</source>
        <translation>纵向振幅</translation>
    </message>
    <message>
        <source>The amplitude of the cosine.</source>
        <translation>余弦的振幅。</translation>
    </message>
    <message>
        <source>Period along</source>
        <translation>纵向周期</translation>
    </message>
    <message>
        <source>Phase along</source>
        <translation>纵向相位</translation>
    </message>
    <message>
        <source>The phase at the pole.</source>
        <translation>极点处的相位。</translation>
    </message>
    <message>
        <source>Amplitude across</source>
        <translation>横向振幅</translation>
    </message>
    <message>
        <source>Period across</source>
        <translation>横向周期</translation>
    </message>
    <message>
        <source>Phase across</source>
        <translation>横向相位</translation>
    </message>
    <message>
        <source>Map&apos;s unit</source>
        <translation>高度图单位</translation>
    </message>
    <message>
        <source>The length unit of a map in SHADOW&apos;s form. HDF5 maps are always in metres.</source>
        <translation>SHADOW 格式高度图的长度单位。HDF5 高度图始终以米为单位。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Multiplies all heights; -1 turns bumps into dents.</source>
        <translation>乘以所有高度；-1 将凸起变为凹陷。</translation>
    </message>
    <message>
        <source>Profile along</source>
        <translation>纵向轮廓</translation>
    </message>
    <message>
        <source>Profile across</source>
        <translation>横向轮廓</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>衍射级次</translation>
    </message>
    <message>
        <source>The inside orders are negative.</source>
        <translation>内级次为负。</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调谐方式</translation>
    </message>
    <message>
        <source>What stays as typed when the grating is set to an energy.</source>
        <translation>将光栅调到某一能量时保持输入值不变的量。</translation>
    </message>
    <message>
        <source>Fixed deviation</source>
        <translation>固定偏向角</translation>
    </message>
    <message>
        <source>Rowland circle</source>
        <translation>罗兰圆</translation>
    </message>
    <message>
        <source>Fixed incidence</source>
        <translation>固定入射角</translation>
    </message>
    <message>
        <source>Fixed exit</source>
        <translation>固定出射角</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>刻线</translation>
    </message>
    <message>
        <source>How the lines are spaced.</source>
        <translation>刻线的间距分布。</translation>
    </message>
    <message>
        <source>Even in projection</source>
        <translation>投影等间距</translation>
    </message>
    <message>
        <source>Even on the surface</source>
        <translation>沿表面等间距</translation>
    </message>
    <message>
        <source>Varied (VLS)</source>
        <translation>变线距 (VLS)</translation>
    </message>
    <message>
        <source>Holographic</source>
        <translation>全息</translation>
    </message>
    <message>
        <source>Measured table</source>
        <translation>实测表</translation>
    </message>
    <message>
        <source>Tuned to</source>
        <translation>调谐能量</translation>
    </message>
    <message>
        <source>The energy that leaves along the axis.</source>
        <translation>沿光轴出射的能量。</translation>
    </message>
    <message>
        <source>Line density</source>
        <translation>刻线密度</translation>
    </message>
    <message>
        <source>At the pole.</source>
        <translation>极点处的值。</translation>
    </message>
    <message>
        <source>Find the varied line spacing with which a grating focuses.</source>
        <translation>求使光栅聚焦的变线距。</translation>
    </message>
    <message>
        <source>VLS</source>
        <translation>变线距</translation>
    </message>
    <message>
        <source>Linear term</source>
        <translation>一次项</translation>
    </message>
    <message>
        <source>Square term</source>
        <translation>二次项</translation>
    </message>
    <message>
        <source>Cubic term</source>
        <translation>三次项</translation>
    </message>
    <message>
        <source>Quartic term</source>
        <translation>四次项</translation>
    </message>
    <message>
        <source>Grooves</source>
        <translation>槽形</translation>
    </message>
    <message>
        <source>Their profile, from which the efficiency is computed for a coating of one material.</source>
        <translation>刻槽的轮廓；对单一材料的镀层，由此计算效率。</translation>
    </message>
    <message>
        <source>Lamellar</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>闪耀</translation>
    </message>
    <message>
        <source>Sinusoidal</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Typed efficiency</source>
        <translation>输入效率</translation>
    </message>
    <message>
        <source>Groove depth</source>
        <translation>槽深</translation>
    </message>
    <message>
        <source>From the top to the bottom. 0 takes the depth that suits the grating&apos;s angles.</source>
        <translation>从顶到底。0 表示取适合光栅角度的深度。</translation>
    </message>
    <message>
        <source>Groove&apos;s share</source>
        <translation>槽宽比</translation>
    </message>
    <message>
        <source>The part of a period that is groove. The rest is land.</source>
        <translation>一个周期中槽所占的部分，其余为脊。</translation>
    </message>
    <message>
        <source>Blaze angle</source>
        <translation>闪耀角</translation>
    </message>
    <message>
        <source>Of the facet that faces the beam. 0 takes the blaze that suits the grating&apos;s angles.</source>
        <translation>朝向光束的槽面的角度。0 表示取适合光栅角度的闪耀角。</translation>
    </message>
    <message>
        <source>Anti-blaze angle</source>
        <translation>反闪耀角</translation>
    </message>
    <message>
        <source>Between the other facet and the surface.</source>
        <translation>另一槽面与表面的夹角。</translation>
    </message>
    <message>
        <source>Groove efficiency</source>
        <translation>槽形效率</translation>
    </message>
    <message>
        <source>The share of the light that the coating reflects which goes into this order.</source>
        <translation>镀层反射的光中进入此级次的份额。</translation>
    </message>
    <message>
        <source>A coefficient of the line density as a polynomial in y.</source>
        <translation>刻线密度是 y 的多项式，此为其系数。</translation>
    </message>
    <message>
        <source>Signed y</source>
        <translation>y 带符号</translation>
    </message>
    <message>
        <source>The polynomial is in y, or else in its magnitude.</source>
        <translation>多项式以 y 为变量，否则以其绝对值为变量。</translation>
    </message>
    <message>
        <source>Ruling file</source>
        <translation>刻线文件</translation>
    </message>
    <message>
        <source>y in mm and the lines per mm there, on each line.</source>
        <translation>每行给出 y（mm）及该处每毫米的刻线数。</translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation>记录波长</translation>
    </message>
    <message>
        <source>The wavelength of the recording light.</source>
        <translation>记录光的波长。</translation>
    </message>
    <message>
        <source>First source at</source>
        <translation>第一光源距离</translation>
    </message>
    <message>
        <source>Second source at</source>
        <translation>第二光源距离</translation>
    </message>
    <message>
        <source>The recording source&apos;s distance from the pole.</source>
        <translation>记录光源到极点的距离。</translation>
    </message>
    <message>
        <source>Its angle</source>
        <translation>该光源角度</translation>
    </message>
    <message>
        <source>From the normal.</source>
        <translation>从法线量起。</translation>
    </message>
    <message>
        <source>Its azimuth</source>
        <translation>该光源方位角</translation>
    </message>
    <message>
        <source>From y, about the normal.</source>
        <translation>绕法线从 y 量起。</translation>
    </message>
    <message>
        <source>A crystal and its Miller indices, such as Si 111 or Diamond 400.</source>
        <translation>晶体及其米勒指数，如 Si 111 或 Diamond 400。</translation>
    </message>
    <message>
        <source>Crystal file</source>
        <translation>晶体文件</translation>
    </message>
    <message>
        <source>A file from SHADOW&apos;s bragg, in place of a reflection.</source>
        <translation>SHADOW 的 bragg 生成的文件，用于代替反射晶面。</translation>
    </message>
    <message>
        <source>Follows the source</source>
        <translation>跟随光源</translation>
    </message>
    <message>
        <source>Stays tuned to the photon energy of the source.</source>
        <translation>始终调谐到光源的光子能量。</translation>
    </message>
    <message>
        <source>The energy at the centre of the reflection.</source>
        <translation>反射峰中心的能量。</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>自动调谐</translation>
    </message>
    <message>
        <source>Sets both angles for that energy, or else keeps them as typed.</source>
        <translation>按该能量设置两个角度，否则保持输入值。</translation>
    </message>
    <message>
        <source>Asymmetry</source>
        <translation>斜切角</translation>
    </message>
    <message>
        <source>Between the lattice planes and the surface; 90 is symmetric for Laue.</source>
        <translation>晶面与表面的夹角；劳厄几何下 90 为对称。</translation>
    </message>
    <message>
        <source>Laue</source>
        <translation>劳厄</translation>
    </message>
    <message>
        <source>The beam passes through the crystal.</source>
        <translation>光束透过晶体。</translation>
    </message>
    <message>
        <source>Along the normal. A flat, perfect Bragg crystal counts as thick whatever this is.</source>
        <translation>沿法线方向。平直的完美布拉格晶体总按厚晶体处理。</translation>
    </message>
    <message>
        <source>Mosaic spread</source>
        <translation>镶嵌度</translation>
    </message>
    <message>
        <source>The FWHM of the crystallites&apos; tilts. 0 is a perfect crystal.</source>
        <translation>晶粒倾角的半高宽。0 表示完美晶体。</translation>
    </message>
    <message>
        <source>Bending strains it</source>
        <translation>弯曲产生应变</translation>
    </message>
    <message>
        <source>A curved crystal is a bent plate, whose strain widens its reflection. Otherwise each point reflects as a flat crystal does.</source>
        <translation>曲面晶体是弯曲的薄板，其应变使反射展宽。否则每一点都像平晶一样反射。</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>泊松比</translation>
    </message>
    <message>
        <source>Of the bent plate.</source>
        <translation>弯曲薄板的泊松比。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>入射侧</translation>
    </message>
    <message>
        <source>-1 meets the planes from above, 1 from below.</source>
        <translation>-1 表示从晶面上方入射，1 表示从下方入射。</translation>
    </message>
    <message>
        <source>An element, a formula or a NIST compound, such as Rh or B4C.</source>
        <translation>元素、化学式或 NIST 化合物，如 Rh 或 B4C。</translation>
    </message>
    <message>
        <source>Material file</source>
        <translation>材料文件</translation>
    </message>
    <message>
        <source>A prerefl file, in place of a formula.</source>
        <translation>prerefl 文件，用于代替化学式。</translation>
    </message>
    <message>
        <source>a polygon file</source>
        <translation>多边形文件</translation>
    </message>
    <message>
        <source>no polygon file is given; name one</source>
        <translation>未给出多边形文件；请指定一个</translation>
    </message>
    <message>
        <source>it stands for %1, which is missing or cannot be run here; to trace without it, untick the element or set element%2.enabled=false</source>
        <translation>它代表 %1，该内容缺失或无法在此运行；若要不带它追迹，请取消勾选该元件或设置 element%2.enabled=false</translation>
    </message>
    <message>
        <source>%1 asks for the diffraction, which rays lack; compute the waves instead, or for the rays alone untick the element or set element%2.enabled=false</source>
        <translation>%1 需要衍射，而光线不含衍射；请改为计算波动，或取消勾选该元件或设置 element%2.enabled=false 以仅追迹光线</translation>
    </message>
    <message>
        <source>a beamline of so many surfaces</source>
        <translation>含这么多表面的光束线</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>no point of this hyperbola lies %1 m from its focus; check its axes and the distance</source>
        <translation>此双曲线上没有距焦点 %1 m 的点；请检查其半轴和距离</translation>
    </message>
    <message>
        <source>the toroid&apos;s radii come to %1 m and %2 m; both must be positive, so check its distances or radii</source>
        <translation>算得超环面的半径为 %1 m 和 %2 m；两者都必须为正，请检查其距离或半径</translation>
    </message>
    <message>
        <source>a polynomial surface</source>
        <translation>多项式曲面</translation>
    </message>
    <message>
        <source>the powers must be from 0, and add up to at most 4</source>
        <translation>各幂次必须不小于 0，且总和不超过 4</translation>
    </message>
    <message>
        <source>no polynomial file is given; name one</source>
        <translation>未给出多项式文件；请指定一个</translation>
    </message>
    <message>
        <source>these distances and radii give no surface; check that none is zero, and that a hyperboloid&apos;s two differ</source>
        <translation>这些距离和半径无法构成曲面；请检查它们均不为零，且双曲面的两个距离不相等</translation>
    </message>
    <message>
        <source>no angle of the Gaussian lies within its limits; widen them</source>
        <translation>高斯分布没有角度落在限值之内；请放宽限值</translation>
    </message>
    <message>
        <source>a grid in angle (FGRID) needs flat angles; sample the angles at random instead</source>
        <translation>角度网格（FGRID）要求角度分布平坦；请改为随机采样角度</translation>
    </message>
    <message>
        <source>the rays of a grid cannot be drawn again; sample at random, or accept everything</source>
        <translation>网格的光线无法重新抽样；请随机采样，或接收全部光线</translation>
    </message>
    <message>
        <source>no spectral line has a weight; give one</source>
        <translation>所有谱线都没有权重；请给出权重</translation>
    </message>
    <message>
        <source>the spectrum has no photons within its band, or a negative count of them; check it</source>
        <translation>能谱在其能量范围内没有光子，或光子数为负；请检查</translation>
    </message>
    <message>
        <source>the Gaussian line lies outside the band; widen the band</source>
        <translation>高斯谱线位于能量范围之外；请加大带宽</translation>
    </message>
    <message>
        <source>spectral lines, a line width and a spectrum file exclude each other; keep one</source>
        <translation>谱线、线宽和能谱文件互斥；请只保留一项</translation>
    </message>
    <message>
        <source>under one ray in 10000 lies within the acceptance; widen it, or narrow the source</source>
        <translation>落在接收范围内的光线不足万分之一；请放宽接收范围，或收窄光源</translation>
    </message>
    <message>
        <source>no ray file is given; name one</source>
        <translation>未给出光线文件；请指定一个</translation>
    </message>
    <message>
        <source>every ray in this file is lost; take one from before the element that stops them</source>
        <translation>此文件中的光线已全部丢失；请改用挡住它们的元件之前的文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a spectral line; write it like 8048 or 8048:2</source>
        <translation>“%1”不是谱线；请写成 8048 或 8048:2 的形式</translation>
    </message>
    <message>
        <source>it cannot be tuned to %1 eV, since no such order or reflection exists; choose another energy</source>
        <translation>无法调谐到 %1 eV，因为不存在这样的级次或反射；请另选能量</translation>
    </message>
    <message>
        <source>no reflectivity file is given; name one</source>
        <translation>未给出反射率文件；请指定一个</translation>
    </message>
    <message>
        <source>the reflectivity runs from %1 to %2; it must lie between 0 and 1</source>
        <translation>反射率范围为 %1 到 %2；它必须在 0 和 1 之间</translation>
    </message>
    <message>
        <source>no multilayer file is given; name one</source>
        <translation>未给出多层膜文件；请指定一个</translation>
    </message>
    <message>
        <source>no ruling file is given; name one</source>
        <translation>未给出刻线文件；请指定一个</translation>
    </message>
    <message>
        <source>the table runs from %1 to %2 mm; give y from the pole, and include it</source>
        <translation>此表范围为 %1 至 %2 mm；y 应从极点量起，且范围须包含极点</translation>
    </message>
    <message>
        <source>a Rowland mount needs a spherical grating; change the shape or the tuning</source>
        <translation>罗兰装置需要球面光栅；请更改形状或调谐方式</translation>
    </message>
    <message>
        <source>a Laue crystal is tuned only with an asymmetry from 0° to 180°; add 180° to it</source>
        <translation>劳厄晶体只有在斜切角为 0° 至 180° 时才能调谐；请将其加上 180°</translation>
    </message>
    <message>
        <source>the asymmetry is larger than Bragg&apos;s angle of %1°; lessen it, or make it a Laue crystal</source>
        <translation>斜切角大于布拉格角 %1°；请将其减小，或改为劳厄晶体</translation>
    </message>
    <message>
        <source>%1: a crystal file holds no harmonics, so none are passed; name the reflection in its place</source>
        <translation>%1：晶体文件不含谐波，因此没有谐波通过；请改为给出反射晶面</translation>
    </message>
    <message>
        <source>a Laue crystal&apos;s side must be -1 or 1</source>
        <translation>劳厄晶体的入射侧必须为 -1 或 1</translation>
    </message>
    <message>
        <source>the magnets give no light in this band; lower the photon energy, or raise the field or the ring&apos;s energy</source>
        <translation>磁铁在此能量范围内没有辐射；请降低光子能量，或提高磁场或储存环能量</translation>
    </message>
    <message>
        <source>the limits of elevation must rise, or both be 0 for none</source>
        <translation>仰角上限必须大于下限，或两者都为 0 表示不限</translation>
    </message>
    <message>
        <source>a wiggler trajectory</source>
        <translation>扭摆器轨迹</translation>
    </message>
    <message>
        <source>the field table times its periods is too long; give fewer periods</source>
        <translation>磁场表长度与周期数之积过大；请减少周期数</translation>
    </message>
    <message>
        <source>there is no harmonic %1; give 1 to 31</source>
        <translation>没有 %1 次谐波；请给出 1 至 31</translation>
    </message>
    <message>
        <source>no file is given for the wiggler; name one, or give K and the period</source>
        <translation>未给出扭摆器的文件；请指定一个，或给出 K 与周期</translation>
    </message>
    <message>
        <source>the field&apos;s points must rise in y; sort them</source>
        <translation>磁场数据点的 y 必须递增；请将其排序</translation>
    </message>
    <message>
        <source>the orbit&apos;s radius is zero; give it</source>
        <translation>轨道半径为零；请给出</translation>
    </message>
    <message>
        <source>an undulator file</source>
        <translation>波荡器文件</translation>
    </message>
    <message>
        <source>only polar grids, marked by 1, are supported; write the file with one</source>
        <translation>只支持极坐标网格（以 1 标记）；请用这种网格写出文件</translation>
    </message>
    <message>
        <source>no undulator file is given; name one</source>
        <translation>未给出波荡器文件；请指定一个</translation>
    </message>
    <message>
        <source>the tables and maps are too large; use coarser ones</source>
        <translation>表和高度图过大；请使用更稀疏的</translation>
    </message>
    <message>
        <source>the set of all tables and maps</source>
        <translation>全部表和高度图</translation>
    </message>
    <message>
        <source>no material is given; name one, such as Rh, or a prerefl file</source>
        <translation>未给出材料；请指定材料（如 Rh）或 prerefl 文件</translation>
    </message>
    <message>
        <source>both the material %1 and a material file are given; clear one</source>
        <translation>同时给出了材料 %1 和材料文件；请清除其一</translation>
    </message>
    <message>
        <source>no crystal is given; name a reflection, such as Si 111, or a crystal file</source>
        <translation>未给出晶体；请指定反射晶面（如 Si 111）或晶体文件</translation>
    </message>
    <message>
        <source>both the reflection %1 and a crystal file are given; clear one</source>
        <translation>同时给出了反射晶面 %1 和晶体文件；请清除其一</translation>
    </message>
    <message>
        <source>a profile of %1 points cannot be made; give it a length and a step for 4 to 20001</source>
        <translation>无法生成 %1 个点的轮廓；请给出对应 4 到 20001 个点的长度和步长</translation>
    </message>
    <message>
        <source>no height file is given; name one</source>
        <translation>未给出高度文件；请指定一个</translation>
    </message>
    <message>
        <source>a random profile needs its size; scale it to an rms height or slope</source>
        <translation>随机轮廓需要给定大小；请按均方根高度或斜率缩放</translation>
    </message>
    <message>
        <source>a slope error needs the surface&apos;s length; give it an outline</source>
        <translation>斜率误差需要表面的长度；请为其指定外形</translation>
    </message>
    <message>
        <source>x angle</source>
        <translation>x 角度</translation>
    </message>
    <message>
        <source>z angle</source>
        <translation>z 角度</translation>
    </message>
    <message>
        <source>Footprint, across</source>
        <translation>足迹（横向）</translation>
    </message>
    <message>
        <source>Footprint, along</source>
        <translation>足迹（纵向）</translation>
    </message>
    <message>
        <source>Optical path</source>
        <translation>光程</translation>
    </message>
    <message>
        <source>Ray intensity</source>
        <translation>光线强度</translation>
    </message>
    <message>
        <source>Fraction in s</source>
        <translation>s 偏振占比</translation>
    </message>
    <message>
        <source>Phase of p less s</source>
        <translation>p 与 s 的相位差</translation>
    </message>
    <message>
        <source>Angle from the axis</source>
        <translation>与光轴的夹角</translation>
    </message>
    <message>
        <source>Phase of s</source>
        <translation>s 相位</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>Direction, y</source>
        <translation>方向 y</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>Wavenumber</source>
        <translation>波数</translation>
    </message>
    <message>
        <source>Wave vector, x</source>
        <translation>波矢 x</translation>
    </message>
    <message>
        <source>Wave vector, y</source>
        <translation>波矢 y</translation>
    </message>
    <message>
        <source>Wave vector, z</source>
        <translation>波矢 z</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Intensity in s</source>
        <translation>s 偏振强度</translation>
    </message>
    <message>
        <source>Intensity in p</source>
        <translation>p 偏振强度</translation>
    </message>
    <message>
        <source>Stokes S1</source>
        <translation>斯托克斯 S1</translation>
    </message>
    <message>
        <source>Stokes S2</source>
        <translation>斯托克斯 S2</translation>
    </message>
    <message>
        <source>Stokes S3</source>
        <translation>斯托克斯 S3</translation>
    </message>
    <message>
        <source>Intensity times energy</source>
        <translation>强度乘能量</translation>
    </message>
    <message>
        <source>Field As, x</source>
        <translation>电场 As，x</translation>
    </message>
    <message>
        <source>Field As, y</source>
        <translation>电场 As，y</translation>
    </message>
    <message>
        <source>Field As, z</source>
        <translation>电场 As，z</translation>
    </message>
    <message>
        <source>Field Ap, x</source>
        <translation>电场 Ap，x</translation>
    </message>
    <message>
        <source>Field Ap, y</source>
        <translation>电场 Ap，y</translation>
    </message>
    <message>
        <source>Field Ap, z</source>
        <translation>电场 Ap，z</translation>
    </message>
    <message>
        <source>Ray number</source>
        <translation>光线编号</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>a ray file cannot have %1 columns; choose 12, 13 or 18</source>
        <translation>光线文件不能有 %1 列；请选择 12、13 或 18</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos; in use to scan; did you mean &apos;%2&apos;?</source>
        <translation>正在使用的数值参数中没有可供扫描的“%1”；您是否想输入“%2”？</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos; in use to scan; name one like element1.distance_m</source>
        <translation>正在使用的数值参数中没有可供扫描的“%1”；请指定一个，如 element1.distance_m</translation>
    </message>
    <message>
        <source>the image&apos;s limits are %1 and %2; the second must be the larger</source>
        <translation>图像的范围为 %1 和 %2；第二个值必须更大</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均能量</translation>
    </message>
    <message>
        <source>the rays land outside its height map; widen the map, and check its unit</source>
        <translation>光线落在其高度图之外；请扩大高度图，并检查其单位</translation>
    </message>
    <message>
        <source>the rays are totally reflected; check its indices and angles</source>
        <translation>光线被全反射；请检查其折射率和角度</translation>
    </message>
    <message>
        <source>the diffraction order does not exist; check the order, the line density and the energy</source>
        <translation>该衍射级次不存在；请检查级次、刻线密度和能量</translation>
    </message>
    <message>
        <source>the rays run parallel to its image plane; check its angles</source>
        <translation>光线与其像平面平行；请检查其角度</translation>
    </message>
    <message>
        <source>the rays miss its surface; check its figure and position</source>
        <translation>光线未到达其表面；请检查其面形和位置</translation>
    </message>
    <message>
        <source>the rays land outside its outline; check its size, angle and position</source>
        <translation>光线落在其外形之外；请检查其尺寸、角度和位置</translation>
    </message>
    <message>
        <source>its aperture stops the rays; widen or move it</source>
        <translation>其孔径挡住了光线；请加大或移动孔径</translation>
    </message>
    <message>
        <source>the whole beam is lost at %1: %2</source>
        <translation>整个光束在%1处丢失：%2</translation>
    </message>
    <message>
        <source>it absorbs all the light; check its material and thickness</source>
        <translation>它吸收了所有的光；请检查其材料和厚度</translation>
    </message>
    <message>
        <source>no ray leaves the source; widen its limits</source>
        <translation>没有光线离开光源；请放宽其限值</translation>
    </message>
    <message>
        <source>%1, horizontal</source>
        <translation>%1，水平</translation>
    </message>
    <message>
        <source>%1, vertical</source>
        <translation>%1，垂直</translation>
    </message>
    <message>
        <source>this source has one energy, and so no spectrum; give it a bandwidth, or choose an undulator, a wiggler or a bending magnet</source>
        <translation>此光源只有一个能量，因此没有能谱；请给它带宽，或选择波荡器、扭摆器或弯铁</translation>
    </message>
    <message>
        <source>few rays pass, so the spectrum is uncertain by %1 %; take fewer points</source>
        <translation>通过的光线很少，因此光谱的不确定度为 %1 %；请减少点数</translation>
    </message>
    <message>
        <source>the beam cannot be shown after element %1, as there are %2; choose one of them, or -1 for the end</source>
        <translation>无法显示元件 %1 之后的光束，因为只有 %2 个元件；请选择其中之一，或用 -1 表示末端</translation>
    </message>
    <message>
        <source>no optical constants are known below %1 eV; start the spectrum there</source>
        <translation>%1 eV 以下没有已知的光学常数；请从该能量开始</translation>
    </message>
    <message>
        <source>steps of %1 eV are too wide to show the band from %2 to %3 eV that the monochromator passes; narrow the range</source>
        <translation>%1 eV 的步长太大，无法显示单色器通过的 %2 至 %3 eV 通带；请缩小范围</translation>
    </message>
    <message>
        <source>there are no rays to trace; generate or load some first</source>
        <translation>没有可追迹的光线；请先生成或载入</translation>
    </message>
    <message>
        <source>ray %1 is marked good, but has no energy or a value that is not a number; mend it</source>
        <translation>光线 %1 标为有效，却没有能量或含有非数值；请修正</translation>
    </message>
    <message>
        <source>every ray is lost already; check the elements before this one</source>
        <translation>所有光线都已丢失；请检查此元件之前的各元件</translation>
    </message>
    <message>
        <source>the element&apos;s number is %1; count from 1 to 10000</source>
        <translation>元件编号为 %1；应为 1 至 10000</translation>
    </message>
    <message>
        <source>there is room for %1 rays, and there are %2; make them equal</source>
        <translation>空间可容纳 %1 条光线，而现有 %2 条；请使两者相等</translation>
    </message>
    <message>
        <source>a beam of so many rays</source>
        <translation>含这么多光线的光束</translation>
    </message>
    <message>
        <source>there are no rays to write; generate or load some first</source>
        <translation>没有可写出的光线；请先生成或载入</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable &apos;%1&apos; here; did you mean %2?</source>
        <translation>SHADOW3 在此处没有变量“%1”；您是否想输入 %2？</translation>
    </message>
    <message>
        <source>SHADOW3 has no variable &apos;%1&apos; here; use the names of a start file</source>
        <translation>SHADOW3 在此处没有变量“%1”；请使用 start 文件中的名称</translation>
    </message>
    <message>
        <source>%1 holds a number; do not use it as text</source>
        <translation>%1 存放的是数值；请勿当作文本使用</translation>
    </message>
    <message>
        <source>%1 holds text; do not use it as a number</source>
        <translation>%1 存放的是文本；请勿当作数值使用</translation>
    </message>
    <message>
        <source>%1 cannot be %2; give a finite number</source>
        <translation>%1 不能为 %2；请给出有限数</translation>
    </message>
    <message>
        <source>%1 must be one line of text</source>
        <translation>%1 必须是单行文本</translation>
    </message>
    <message>
        <source>internal error at %1:%2: %3; please report it</source>
        <translation>%1:%2 处发生内部错误：%3；请报告此问题</translation>
    </message>
    <message>
        <source>CUDA failed at %1:%2: %3</source>
        <translation>CUDA 在 %1:%2 处失败：%3</translation>
    </message>
    <message>
        <source>out of memory; choose a smaller size</source>
        <translation>内存不足；请选择较小的规模</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>this is a binary file where text was expected; check that it is the right file</source>
        <translation>此处应为文本，却是二进制文件；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>the compressed file is damaged or cut short; copy it again</source>
        <translation>压缩文件已损坏或不完整；请重新复制</translation>
    </message>
    <message>
        <source>no file was named; give the name of one</source>
        <translation>未指定文件；请给出文件名</translation>
    </message>
    <message>
        <source>there is no such file; check the name and the folder</source>
        <translation>文件不存在；请检查文件名和文件夹</translation>
    </message>
    <message>
        <source>this is a folder or a device; name an ordinary file</source>
        <translation>这是文件夹或设备；请指定普通文件</translation>
    </message>
    <message>
        <source>the file is empty; copy or save it again</source>
        <translation>文件为空；请重新复制或保存</translation>
    </message>
    <message>
        <source>reading failed part-way; check the disk, or copy the file again</source>
        <translation>读取中途失败；请检查磁盘，或重新复制文件</translation>
    </message>
    <message>
        <source>the file is cut short, or its card %1 is wrong; copy it again</source>
        <translation>文件不完整，或其头卡片 %1 有误；请重新复制</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it with gunzip</source>
        <translation>文件已压缩；请用 gunzip 解压</translation>
    </message>
    <message>
        <source>this is not a FITS file; check that it is the right file</source>
        <translation>这不是 FITS 文件；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it with funpack</source>
        <translation>文件已压缩；请用 funpack 解压</translation>
    </message>
    <message>
        <source>the image is in an extension; copy it to a file of its own, as imcopy does</source>
        <translation>图像位于扩展中；请将其复制为单独的文件，如用 imcopy</translation>
    </message>
    <message>
        <source>this FITS file holds no single image; choose one with one or two axes</source>
        <translation>此 FITS 文件所含的不是单幅图像；请选择只有一个或两个轴的文件</translation>
    </message>
    <message>
        <source>the FITS file is damaged or cut short (%1); copy it again</source>
        <translation>FITS 文件已损坏或不完整（%1）；请重新复制</translation>
    </message>
    <message>
        <source>the file cannot be written (%1); choose another place</source>
        <translation>无法写入文件（%1）；请另选位置</translation>
    </message>
    <message>
        <source>%1 needs %2 GB of memory, and there are %3 GB; choose a smaller size</source>
        <translation>%1需要 %2 GB 内存，而现有 %3 GB；请选择较小的规模</translation>
    </message>
    <message>
        <source>the file is cut short: its header describes %1 bytes, and it has %2; copy it again</source>
        <translation>文件不完整：文件头描述了 %1 字节，实有 %2 字节；请重新复制</translation>
    </message>
    <message>
        <source>the file unpacks to over 100 times its size; unpack it yourself if that is meant</source>
        <translation>文件解压后超过原大小的 100 倍；若确实如此，请自行解压</translation>
    </message>
    <message>
        <source>the XML defines entities, which are not expanded; export it again without them</source>
        <translation>XML 定义了实体，而实体不会被展开；请去掉实体后重新导出</translation>
    </message>
    <message>
        <source>the file has over %1 MB of text, which is the limit; check that it is the right file</source>
        <translation>文件的文本超过了 %1 MB 的上限；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>the file has over %1 values or %2 levels of nesting; check that it is the right file</source>
        <translation>文件的值超过 %1 个，或嵌套超过 %2 层；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>%1 MB of the file hold no whole row; check that it is the right file</source>
        <translation>文件中有 %1 MB 不含一个完整的行；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>a part of Skybeam cannot be loaded (%1); install what it lacks</source>
        <translation>无法加载 Skybeam 的某个部分（%1）；请安装所缺的组件</translation>
    </message>
    <message>
        <source>a cell of this row is empty; fill it in, or remove its column</source>
        <translation>此行有空单元格；请填写，或删除该列</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a finite number; write it like 1.25 or 3e-4</source>
        <translation>%1“%2”不是有限数；请写成 1.25 或 3e-4 的形式</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a whole number; write it like 12</source>
        <translation>%1“%2”不是整数；请写成 12 的形式</translation>
    </message>
    <message>
        <source>this is one of the inputs, which are never overwritten; choose another output</source>
        <translation>这是输入文件之一，输入绝不会被覆盖；请另选输出</translation>
    </message>
    <message>
        <source>the picture is damaged, or of a rare kind; save it again as PNG</source>
        <translation>图片已损坏，或类型罕见；请重新保存为 PNG</translation>
    </message>
    <message>
        <source>the header describes %1 by %2 pixels, far too many for a file of %3 bytes; copy it again, or save it without compression</source>
        <translation>文件头描述了 %1 × %2 像素，对 %3 字节的文件而言过多；请重新复制，或以不压缩的方式保存</translation>
    </message>
    <message>
        <source>the picture has %1 by %2 pixels; choose one of at most %3 a side</source>
        <translation>图片为 %1 × %2 像素；请选择每边不超过 %3 像素的图片</translation>
    </message>
    <message>
        <source>an image of %1 by %2 pixels</source>
        <translation>%1 × %2 像素的图像</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; leads out of this folder; use a plain file name</source>
        <translation>名称“%1”指向此文件夹之外；请使用不含路径的文件名</translation>
    </message>
    <message>
        <source>this is not a valid project (%1); mend the line, or check that it is the right file</source>
        <translation>这不是有效的项目（%1）；请修正该行，或检查是否选对了文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no view; put it under a line like [views.star_field]</source>
        <translation>“%1”不属于任何视图；请将其放在 [views.star_field] 这样的行之下</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The file or folder that the job writes.</source>
        <translation>任务写入的文件或文件夹。</translation>
    </message>
    <message>
        <source>this is not a Skybeam project; one starts with the lines format = 1 and workspace = &quot;name&quot;</source>
        <translation>这不是 Skybeam 项目；项目应以 format = 1 和 workspace = &quot;name&quot; 两行开头</translation>
    </message>
    <message>
        <source>the project has format %1, and this version reads up to %2; update Skybeam</source>
        <translation>项目的格式为 %1，而此版本最高只能读取 %2；请更新 Skybeam</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any section; put it under a line like [camera]</source>
        <translation>“%1”不在任何节中；请将其放在 [camera] 这样的行之下</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;; choose one of %2</source>
        <translation>没有示例“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is neither on nor off; write true or false</source>
        <translation>%1“%2”既不是开也不是关；请写 true 或 false</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not a number in a unit that fits; write it in %3 or a unit of the same kind</source>
        <translation>%1“%2”不是带有合适单位的数；请以 %3 或同类单位书写</translation>
    </message>
    <message>
        <source>%1 is %2; it must be %3</source>
        <translation>%1 为 %2；取值应为：%3</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not supported; it must be %3</source>
        <translation>不支持 %1“%2”；取值应为：%3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>大于 %1 且不超过 %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value; write section.key=value</source>
        <translation>“%1”没有值；请写成 section.key=value</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos; here; remove it, or see the command&apos;s --help</source>
        <translation>此处没有参数“%1”；请将其删除，或参见该命令的 --help</translation>
    </message>
    <message>
        <source>the check %1 differs from the CPU by %2, where %3 is allowed</source>
        <translation>检查项 %1 与 CPU 相差 %2，而允许值为 %3</translation>
    </message>
    <message>
        <source>the check %1 did not finish: %2</source>
        <translation>检查项 %1 未完成：%2</translation>
    </message>
    <message>
        <source>the GPU is not used: %1</source>
        <translation>未使用 GPU：%1</translation>
    </message>
    <message>
        <source>CUDA, %1</source>
        <translation>CUDA，%1</translation>
    </message>
    <message>
        <source>CPU, one thread, %1</source>
        <translation>CPU，单线程，%1</translation>
    </message>
    <message>
        <source>CPU, %1 threads, %2</source>
        <translation>CPU，%1 线程，%2</translation>
    </message>
    <message>
        <source>this build has no CUDA; set SKYBEAM_CUDA=1 and build again</source>
        <translation>此版本构建时未包含 CUDA；请设置 SKYBEAM_CUDA=1 后重新构建</translation>
    </message>
    <message>
        <source>no usable NVIDIA GPU was found (%1)</source>
        <translation>未找到可用的 NVIDIA GPU（%1）</translation>
    </message>
    <message>
        <source>the uv grid</source>
        <translation>uv 网格</translation>
    </message>
    <message>
        <source>%1 samples are too many for one transform; select fewer</source>
        <translation>%1 个样本对一次变换而言过多；请少选一些</translation>
    </message>
    <message>
        <source>the pixels are far too coarse for the spatial frequencies; choose smaller ones</source>
        <translation>像素对这些空间频率而言过粗；请选择更小的像素</translation>
    </message>
    <message>
        <source>the field is too wide for these baselines; choose fewer or smaller pixels</source>
        <translation>视场对这些基线而言过宽；请选择更少或更小的像素</translation>
    </message>
    <message>
        <source>visibilities above the memory budget cannot be kept here (%1); name another folder in TMPDIR, or raise input.memory_gb</source>
        <translation>无法在此处存放超出内存预算的可见度（%1）；请在 TMPDIR 中另指定文件夹，或提高 input.memory_gb</translation>
    </message>
    <message>
        <source>%1 visibilities are too many for memory, and need %2 GB of this folder&apos;s %3 GB; choose fewer, or name another folder in TMPDIR</source>
        <translation>%1 个可见度超出内存容量，需要 %2 GB，而此文件夹只有 %3 GB；请少选一些，或在 TMPDIR 中另指定文件夹</translation>
    </message>
    <message>
        <source>the file has no rows; check that it is the right file</source>
        <translation>文件没有数据行；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>there is no source &apos;%1&apos;; choose one of %2</source>
        <translation>没有源“%1”；请从 %2 中选择</translation>
    </message>
    <message>
        <source>the phase centre lies %1″ from the first file&apos;s, or in another frame; only pointings within an arcminute are imaged together</source>
        <translation>相位中心与第一个文件的相距 %1″，或处于另一坐标系；只有相距一角分以内的指向才能一起成像</translation>
    </message>
    <message>
        <source>the file has the sources %1; the first is imaged unless another is chosen</source>
        <translation>文件含有源 %1；若未另选，则对第一个源成像</translation>
    </message>
    <message>
        <source>the phase centre is in the frame %1, which an image cannot have; shift the data to a fixed position, as CASA&apos;s phaseshift or pyuvdata&apos;s phase does</source>
        <translation>相位中心的参考系为 %1，图像无法采用；请把数据移到固定位置，例如用 CASA 的 phaseshift 或 pyuvdata 的 phase</translation>
    </message>
    <message>
        <source>the source&apos;s position is not on the sky; export the file again</source>
        <translation>源的位置不在天球上；请重新导出文件</translation>
    </message>
    <message>
        <source>%1 cannot be formed from the correlations %2; choose another product</source>
        <translation>无法由相关积 %2 构成 %1；请另选偏振积</translation>
    </message>
    <message>
        <source>pooled weights give only Stokes I; choose another rule for %1</source>
        <translation>合并权重只能给出斯托克斯 I；请为 %1 另选规则</translation>
    </message>
    <message>
        <source>the data have no correlations; export the file again</source>
        <translation>数据中没有相关积；请重新导出文件</translation>
    </message>
    <message>
        <source>channel %1 has the frequency %2 Hz; export the file again</source>
        <translation>通道 %1 的频率为 %2 Hz；请重新导出文件</translation>
    </message>
    <message>
        <source>the channels %1 to %2 are not a range within the file&apos;s 1 to %3</source>
        <translation>通道 %1 至 %2 不是文件的 1 至 %3 之内的范围</translation>
    </message>
    <message>
        <source>there is nothing to image: every visibility is flagged (%1), not finite (%2) or an autocorrelation (%3 rows); check the flags, or choose other data</source>
        <translation>没有可成像的数据：所有可见度均已被标记（%1）、不是有限值（%2）或属于自相关（%3 行）；请检查标记，或另选数据</translation>
    </message>
    <message>
        <source>%1 samples are not finite, and have been flagged</source>
        <translation>有 %1 个样本不是有限值，已被标记</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the wrong type; export the file again</source>
        <translation>列“%1”的类型有误；请重新导出文件</translation>
    </message>
    <message>
        <source>this is not UVFITS, a Measurement Set or HEC text, whose first line is the number of visibilities; check that it is the right file</source>
        <translation>这不是 UVFITS、Measurement Set 或 HEC 文本（其首行为可见度个数）；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>the line has %1 values; write u v w real imaginary weight</source>
        <translation>此行有 %1 个值；请依次写出 u v w 实部 虚部 权重</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>the first line promises %1 visibilities, and there are %2; copy the file again, or correct the count</source>
        <translation>首行声明有 %1 个可见度，实有 %2 个；请重新复制文件，或更正计数</translation>
    </message>
    <message>
        <source>HEC text does not record its frequency; 100 MHz is assumed unless input.text_frequency_hz is set</source>
        <translation>HEC 文本不记录频率；若未设置 input.text_frequency_hz，则假定为 100 MHz</translation>
    </message>
    <message>
        <source>there is no column %1; choose another</source>
        <translation>没有列 %1；请另选一列</translation>
    </message>
    <message>
        <source>this folder is not a Measurement Set: it has no table.dat</source>
        <translation>此文件夹不是 Measurement Set：其中没有 table.dat</translation>
    </message>
    <message>
        <source>the Measurement Set cannot be read (%1); copy it again, or export UVFITS</source>
        <translation>无法读取 Measurement Set（%1）；请重新复制，或导出为 UVFITS</translation>
    </message>
    <message>
        <source>a set of %1 visibilities</source>
        <translation>含 %1 个可见度的数据集</translation>
    </message>
    <message>
        <source>this is a FITS image, not visibilities; choose a UVFITS file</source>
        <translation>这是 FITS 图像，而不是可见度；请选择 UVFITS 文件</translation>
    </message>
    <message>
        <source>this FITS file has no random groups, so it is not UVFITS; export FITS-IDI and FITAB tables with FITTP or exportuvfits</source>
        <translation>此 FITS 文件没有随机组，因此不是 UVFITS；请用 FITTP 或 exportuvfits 导出 FITS-IDI 和 FITAB 表</translation>
    </message>
    <message>
        <source>axis %1 (&apos;%2&apos;) has %3 elements, which cannot be read; export the file again</source>
        <translation>轴 %1（“%2”）有 %3 个元素，无法读取；请重新导出文件</translation>
    </message>
    <message>
        <source>the file is cut short at row %1; copy it again</source>
        <translation>文件在第 %1 行处被截断；请重新复制</translation>
    </message>
    <message>
        <source>BITPIX is %1, which FITS does not allow; copy it again</source>
        <translation>BITPIX 为 %1，FITS 不允许此值；请重新复制</translation>
    </message>
    <message>
        <source>%1 does not apply to this kind of file; leave it out</source>
        <translation>%1 不适用于此类文件；请将其去掉</translation>
    </message>
    <message>
        <source>the file is packed; unpack it first</source>
        <translation>文件已压缩；请先解压</translation>
    </message>
    <message>
        <source>there is no antenna &apos;%1&apos;; the data have: %2</source>
        <translation>没有天线“%1”；数据中有：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no box; write baseline, time or channel and two limits, then amplitude, phase, real or imaginary and two limits, and then any antennas</source>
        <translation>“%1”不是一个框；请先写 baseline、time 或 channel 及两个界限，再写 amplitude、phase、real 或 imaginary 及两个界限，最后可写天线</translation>
    </message>
    <message>
        <source>this job needs all visibilities in memory; average them with input.average_s, choose fewer channels, or raise input.memory_gb</source>
        <translation>此任务需要把全部可见度放入内存；请用 input.average_s 平均、少选一些通道，或提高 input.memory_gb</translation>
    </message>
    <message>
        <source>a cube needs at least two channels; choose more, or make an image</source>
        <translation>数据立方至少需要两个通道；请多选一些，或改为成像</translation>
    </message>
    <message>
        <source>channel %1 is not evenly spaced with the others; choose those of one IF or window with input.first_channel and input.last_channel, or regrid the data</source>
        <translation>通道 %1 与其他通道的间隔不均匀；请用 input.first_channel 和 input.last_channel 选择同一 IF 或频谱窗的通道，或对数据重新取样</translation>
    </message>
    <message>
        <source>the data name no rest frequency, which velocities need; give cube.rest_mhz</source>
        <translation>数据没有给出计算速度所需的静止频率；请给出 cube.rest_mhz</translation>
    </message>
    <message>
        <source>the channels %1 to %2 are not within the cube&apos;s %3 to %4</source>
        <translation>通道 %1 至 %2 不在数据立方的 %3 至 %4 之内</translation>
    </message>
    <message>
        <source>the flags leave nothing to image; remove some of them</source>
        <translation>标记之后已没有可成像的数据；请去掉部分标记</translation>
    </message>
    <message>
        <source>%1 channels have no data; they are blank, and the moments lack their flux</source>
        <translation>%1 个通道没有数据；它们是空白的，各阶矩中缺少其流量</translation>
    </message>
    <message>
        <source>the numbers have both points and commas, so the mark in &apos;%1&apos; may be for thousands; use one decimal mark, and none for thousands</source>
        <translation>这些数中既有点又有逗号，因此“%1”中的符号可能是千位分隔符；请只用一种小数点，且不用千位分隔符</translation>
    </message>
    <message>
        <source>the table AIPS FG (version %1) has been applied; switch input.flag_table off to ignore it</source>
        <translation>已应用 AIPS FG 表（版本 %1）；关闭 input.flag_table 可忽略它</translation>
    </message>
    <message>
        <source>the file lacks %1, which UVFITS needs; export it again</source>
        <translation>文件缺少 UVFITS 所需的 %1；请重新导出</translation>
    </message>
    <message>
        <source>the kernels&apos; texture</source>
        <translation>卷积核的纹理</translation>
    </message>
    <message>
        <source>OpenGL cannot run the HEC gridder (%1); install Mesa&apos;s EGL, choose smaller textures, or choose another gridder</source>
        <translation>OpenGL 无法运行 HEC 网格化器（%1）；请安装 Mesa 的 EGL、选择更小的纹理，或另选网格化器</translation>
    </message>
    <message>
        <source>W-projection would need kernels %1 cells wide; choose a smaller field, or w-stacking</source>
        <translation>W 投影将需要宽 %1 个网格单元的卷积核；请选择更小的视场，或使用 W 堆叠</translation>
    </message>
    <message>
        <source>u (cells)</source>
        <translation>u（网格单元）</translation>
    </message>
    <message>
        <source>v (cells)</source>
        <translation>v（网格单元）</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Real part</source>
        <translation>实部</translation>
    </message>
    <message>
        <source>Imaginary part</source>
        <translation>虚部</translation>
    </message>
    <message>
        <source>Closure phase of %1</source>
        <translation>%1 的闭合相位</translation>
    </message>
    <message>
        <source>Log closure amplitude of %1</source>
        <translation>%1 的对数闭合幅度</translation>
    </message>
    <message>
        <source>Flux, Jy</source>
        <translation>流量，Jy</translation>
    </message>
    <message>
        <source>East, mas</source>
        <translation>东，mas</translation>
    </message>
    <message>
        <source>North, mas</source>
        <translation>北，mas</translation>
    </message>
    <message>
        <source>Major axis, mas</source>
        <translation>长轴，mas</translation>
    </message>
    <message>
        <source>Axial ratio</source>
        <translation>轴比</translation>
    </message>
    <message>
        <source>Angle, °</source>
        <translation>角度，°</translation>
    </message>
    <message>
        <source>From the core, mas</source>
        <translation>距核心，mas</translation>
    </message>
    <message>
        <source>Brightness temperature, K</source>
        <translation>亮温度，K</translation>
    </message>
    <message>
        <source>the data do not support another component: the best has a significance of %1, and %2 is needed</source>
        <translation>数据不支持再增加成分：最佳者的显著性为 %1，而需要 %2</translation>
    </message>
    <message>
        <source>Compare the visibilities, or their closure quantities, with a source model.</source>
        <translation>将可见度或其闭合量与源模型比较。</translation>
    </message>
    <message>
        <source>The points of the plot, as CSV.</source>
        <translation>图中的点，格式为 CSV。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>数据与模型</translation>
    </message>
    <message>
        <source>Mean χ²</source>
        <translation>平均 χ²</translation>
    </message>
    <message>
        <source>Save Plotted Data…</source>
        <translation>保存绘图数据…</translation>
    </message>
    <message>
        <source>Fit points, Gaussians, discs, spheres and rings to the visibilities.</source>
        <translation>用点、高斯、圆盘、球和环拟合可见度。</translation>
    </message>
    <message>
        <source>The fitted model, in Difmap&apos;s format.</source>
        <translation>拟合后的模型，采用 Difmap 格式。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>there is no satellite; name its mod file (--satellite)</source>
        <translation>没有卫星；请指定其 mod 文件 (--satellite)</translation>
    </message>
    <message>
        <source>Cross section</source>
        <translation>散射截面</translation>
    </message>
    <message>
        <source>Share of the echo</source>
        <translation>回波占比</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Plane of the sky</source>
        <translation>天空平面</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>约化 χ²</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>轨道周期</translation>
    </message>
    <message>
        <source>Save the System&apos;s Frames…</source>
        <translation>保存系统的各帧…</translation>
    </message>
    <message>
        <source>the model has no echo in the chosen region; choose another</source>
        <translation>模型在所选区域内没有回波；请另选区域</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>Facet</source>
        <translation>面元</translation>
    </message>
    <message>
        <source>Map Echo</source>
        <translation>映射回波</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>面元</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>保存映射…</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Save Fitted Model…</source>
        <translation>保存拟合模型…</translation>
    </message>
    <message>
        <source>Difmap models (*.mod)</source>
        <translation>Difmap 模型 (*.mod)</translation>
    </message>
    <message>
        <source>the list is empty; write it like 64, 128</source>
        <translation>列表为空；请写成 64, 128 的形式</translation>
    </message>
    <message>
        <source>the table of kernels</source>
        <translation>卷积核表</translation>
    </message>
    <message>
        <source>the list of tiles</source>
        <translation>分块列表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2 numbers; separate groups with semicolons</source>
        <translation>“%1”需要 %2 个数；各组之间请用英文分号分隔</translation>
    </message>
    <message>
        <source>the mask has %1 by %2 pixels, and the image %3; make them equal</source>
        <translation>掩模为 %1 × %2 像素，而图像每边 %3 像素；请使两者相等</translation>
    </message>
    <message>
        <source>the boxes and the mask leave CLEAN no pixel of the image; move or remove them</source>
        <translation>框和掩模没有给 CLEAN 留下任何图像像素；请移动或移除它们</translation>
    </message>
    <message>
        <source>the cell is too coarse for %1 of the %2 samples; %3″ would suit the baselines</source>
        <translation>像元对 %2 个样本中的 %1 个而言过粗；%3″ 才适合这些基线</translation>
    </message>
    <message>
        <source>the beam&apos;s minor axis is longer than its major axis; give the major axis too</source>
        <translation>波束的短轴比长轴还长；请同时给出长轴</translation>
    </message>
    <message>
        <source>CLEAN left false holes of %1 Jy/beam, so it was done again with positive points alone</source>
        <translation>CLEAN 留下了 %1 Jy/beam 的虚假凹陷，因此已仅用正的点分量重做</translation>
    </message>
    <message>
        <source>the image has holes of %1 Jy/beam, far below its noise, so peaks as high may be false; check the calibration, or draw boxes</source>
        <translation>图像有 %1 Jy/beam 的凹陷，远低于其噪声，因此同样高的峰可能是虚假的；请检查定标或画框</translation>
    </message>
    <message>
        <source>CLEAN came to rest at %1 times the thermal noise, so faint peaks may be false; check the calibration, or draw boxes</source>
        <translation>CLEAN 停在热噪声的 %1 倍处，因此微弱的峰可能是假的；请检查校准，或绘制框</translation>
    </message>
    <message>
        <source>no Gaussian fits the dirty beam; give clean.beam_major_arcsec for a restoring beam</source>
        <translation>无法用高斯函数拟合脏束；请给出 clean.beam_major_arcsec 作为复原波束</translation>
    </message>
    <message>
        <source>CLEAN began to diverge, and ended early; lower its gains, or draw boxes</source>
        <translation>CLEAN 开始发散，已提前结束；请降低其增益，或画框</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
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
        <translation>相对权重</translation>
    </message>
    <message>
        <source>the taper leaves no baseline any weight; choose a narrower one</source>
        <translation>渐削使所有基线的权重都为零；请选择更窄的渐削</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>there is no room to unpack this in %1; unpack it with gunzip</source>
        <translation>%1 中没有空间解压此文件；请用 gunzip 解压</translation>
    </message>
    <message>
        <source>the packed file is damaged; copy it again</source>
        <translation>压缩文件已损坏；请重新复制</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>the image is shown in pixels alone: %1</source>
        <translation>图像仅以像素坐标显示：%1</translation>
    </message>
    <message>
        <source>this FITS file holds no image; check that it is the right file</source>
        <translation>此 FITS 文件不含图像；请检查文件是否正确</translation>
    </message>
    <message>
        <source>there is no image &apos;%1&apos; in this file; choose one of %2</source>
        <translation>此文件中没有图像 &apos;%1&apos;；请从 %2 中选择</translation>
    </message>
    <message>
        <source>axis %1 is turned or uneven, so it counts pixels</source>
        <translation>第 %1 轴有旋转或不均匀，因此以像素计</translation>
    </message>
    <message>
        <source>Spread of the velocity</source>
        <translation>速度弥散</translation>
    </message>
    <message>
        <source>Polarised intensity</source>
        <translation>偏振强度</translation>
    </message>
    <message>
        <source>Image and CLEAN each channel of a spectral line, and form its moments.</source>
        <translation>对谱线的每个通道成像并做 CLEAN，再计算各阶矩。</translation>
    </message>
    <message>
        <source>The restored cube, as FITS. Files ending in -moment0, -moment1 and -moment2 go beside it.</source>
        <translation>复原的数据立方，格式为 FITS。旁边另有以 -moment0、-moment1 和 -moment2 结尾的文件。</translation>
    </message>
    <message>
        <source>A FITS image or cube. It may be packed by fpack or gzip.</source>
        <translation>FITS 图像或数据立方，可以用 fpack 或 gzip 压缩。</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>The name of the image within the file, or its number from 0. Empty is the first image.</source>
        <translation>图像在文件中的名称，或从 0 起的编号。留空表示第一幅图像。</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>Another image of the same field, whose contours can be laid over the first.</source>
        <translation>同一视场的另一幅图像，其等值线可叠加在第一幅上。</translation>
    </message>
    <message>
        <source>Its extension</source>
        <translation>其扩展</translation>
    </message>
    <message>
        <source>The name or the number of the second image within its file.</source>
        <translation>第二幅图像在其文件中的名称或编号。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>数据立方</translation>
    </message>
    <message>
        <source>The plane of a cube, from 1, along its first axis of depth that is not polarisation.</source>
        <translation>数据立方的平面，从 1 起，沿第一个非偏振的深度轴。</translation>
    </message>
    <message>
        <source>The place, from 1, along the Stokes axis and any further axes.</source>
        <translation>沿斯托克斯轴及其余各轴的位置，从 1 起。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>A region file of DS9.</source>
        <translation>DS9 的区域文件。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>More regions in the words of DS9, such as &apos;image; circle(40,52,9)&apos;.</source>
        <translation>以 DS9 写法给出的更多区域，例如 &apos;image; circle(40,52,9)&apos;。</translation>
    </message>
    <message>
        <source>Fit Gaussians</source>
        <translation>高斯拟合</translation>
    </message>
    <message>
        <source>Fits a Gaussian on a flat background to each region that has an area.</source>
        <translation>对每个有面积的区域，在平坦背景上拟合一个高斯函数。</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>A list like 0.5, 10%, 3sigma: values, shares of the peak, or multiples of the noise. Empty starts at three times the noise, and doubles.</source>
        <translation>形如 0.5, 10%, 3sigma 的列表：数值、峰值的比例或噪声的倍数。留空则从三倍噪声起逐级加倍。</translation>
    </message>
    <message>
        <source>open at most two images with one file of regions</source>
        <translation>最多打开两幅图像和一个区域文件</translation>
    </message>
    <message>
        <source>Flux of the line</source>
        <translation>谱线流量</translation>
    </message>
    <message>
        <source>Mean velocity</source>
        <translation>平均速度</translation>
    </message>
    <message>
        <source>Save Cube…</source>
        <translation>保存数据立方…</translation>
    </message>
    <message>
        <source>Image and CLEAN Stokes I, Q, U and V, and form the polarised intensity and its angle.</source>
        <translation>对斯托克斯 I、Q、U、V 成像并做 CLEAN，再计算偏振强度及其角度。</translation>
    </message>
    <message>
        <source>The four restored images, as FITS. Files ending in -intensity and -angle go beside it.</source>
        <translation>四幅复原图，格式为 FITS。旁边另有以 -intensity 和 -angle 结尾的文件。</translation>
    </message>
    <message>
        <source>Stokes I and the electric vectors</source>
        <translation>斯托克斯 I 与电矢量</translation>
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
        <translation>保存偏振…</translation>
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
        <translation>源模型</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>A model in Difmap&apos;s format. A v after a number lets the fit change it.</source>
        <translation>Difmap 格式的模型。数字后加 v 表示允许拟合改变它。</translation>
    </message>
    <message>
        <source>The lines of a Difmap model, with semicolons between them. They take the place of the file&apos;s.</source>
        <translation>Difmap 模型的各行，以分号分隔。它们取代文件中的内容。</translation>
    </message>
    <message>
        <source>Model fit</source>
        <translation>模型拟合</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>拟合对象</translation>
    </message>
    <message>
        <source>Visibilities</source>
        <translation>可见度</translation>
    </message>
    <message>
        <source>Amplitudes and closure phases</source>
        <translation>幅度和闭合相位</translation>
    </message>
    <message>
        <source>Closure quantities</source>
        <translation>闭合量</translation>
    </message>
    <message>
        <source>Closure phases do not depend on the antennas&apos; phases, and closure amplitudes not on their gains.</source>
        <translation>闭合相位与天线的相位无关，闭合幅度与天线的增益无关。</translation>
    </message>
    <message>
        <source>Add components</source>
        <translation>添加成分</translation>
    </message>
    <message>
        <source>Adds up to so many components at the residual&apos;s peak, for as long as the data support them. Without a model, 0 stands for 4.</source>
        <translation>只要数据支持，就在残差峰值处添加至多这么多个成分。没有模型时，0 表示 4。</translation>
    </message>
    <message>
        <source>Bootstrap trials</source>
        <translation>自助法次数</translation>
    </message>
    <message>
        <source>Fits so many resampled copies of the data, for errors that allow for correlated residuals.</source>
        <translation>拟合这么多份重抽样的数据，使误差计入残差的相关性。</translation>
    </message>
    <message>
        <source>Redshift</source>
        <translation>红移</translation>
    </message>
    <message>
        <source>Brightness temperatures are multiplied by 1 + z.</source>
        <translation>亮温度将乘以 1 + z。</translation>
    </message>
    <message>
        <source>0 compares the model with the data, and changes nothing.</source>
        <translation>0 表示只比较模型与数据，不作改变。</translation>
    </message>
    <message>
        <source>The same seed gives the same bootstrap trials.</source>
        <translation>相同的种子给出相同的自助法抽样。</translation>
    </message>
    <message>
        <source>Self-calibration</source>
        <translation>自校准</translation>
    </message>
    <message>
        <source>Hybrid mapping</source>
        <translation>混合成图</translation>
    </message>
    <message>
        <source>Compact flux</source>
        <translation>致密流量</translation>
    </message>
    <message>
        <source>Hybrid mapping takes turns of CLEAN and self-calibration. Closure quantities suit a few stations, and are taken for an array like the EHT, or when a compact flux is given.</source>
        <translation>混合成图交替进行 CLEAN 和自校准。闭合量适用于台站较少的情况，在类似 EHT 的阵列或给出致密流量时采用。</translation>
    </message>
    <message>
        <source>The flux of an image from closure quantities. 0 finds it from the data.</source>
        <translation>由闭合量得到的图像的流量。0 表示由数据确定。</translation>
    </message>
    <message>
        <source>Width of the prior</source>
        <translation>先验宽度</translation>
    </message>
    <message>
        <source>Of the round Gaussian that such an image starts from and leans to. 0 takes the narrowest with which the data are fitted.</source>
        <translation>此类图像以一个圆高斯为起点和先验，这是它的宽度。0 表示取能拟合数据的最窄者。</translation>
    </message>
    <message>
        <source>Solve for amplitudes</source>
        <translation>求解幅度</translation>
    </message>
    <message>
        <source>Corrects the antennas&apos; amplitudes after their phases. Hybrid mapping keeps their geometric mean at 1.</source>
        <translation>在相位之后再改正天线的幅度。混合成图使其几何平均保持为 1。</translation>
    </message>
    <message>
        <source>Interval of the phases</source>
        <translation>相位解时段</translation>
    </message>
    <message>
        <source>The time that one solution spans, within a scan. 0 takes the shortest that the signal allows.</source>
        <translation>一次扫描内每个解所跨的时间。0 表示取信号允许的最短时间。</translation>
    </message>
    <message>
        <source>Interval of the amplitudes</source>
        <translation>幅度解时段</translation>
    </message>
    <message>
        <source>0 takes the whole observation, and shorter times only if the data call for them.</source>
        <translation>0 表示取整个观测，仅在数据需要时才用更短的时间。</translation>
    </message>
    <message>
        <source>Least signal to noise</source>
        <translation>最低信噪比</translation>
    </message>
    <message>
        <source>An antenna&apos;s data are flagged where its phase is found less surely than this.</source>
        <translation>天线相位的信噪比低于此值时，其数据将被标记。</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>Of each stage of hybrid mapping. 0 calibrates once, against the source model or else a point.</source>
        <translation>指混合成图的每个阶段。0 表示只按源模型（没有则按点源）校准一次。</translation>
    </message>
    <message>
        <source>Save the calibrated data</source>
        <translation>保存校准后的数据</translation>
    </message>
    <message>
        <source>Writes them as UVFITS beside the map.</source>
        <translation>将其以 UVFITS 格式写在图像旁边。</translation>
    </message>
    <message>
        <source>Plot of the data</source>
        <translation>数据图</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Closure phase</source>
        <translation>闭合相位</translation>
    </message>
    <message>
        <source>Log closure amplitude</source>
        <translation>对数闭合幅度</translation>
    </message>
    <message>
        <source>What is plotted, for the data and for the source model.</source>
        <translation>为数据和源模型绘制的量。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>For a closure quantity, the baseline is the longest of its antennas.</source>
        <translation>对闭合量而言，基线取其天线之间最长的一条。</translation>
    </message>
    <message>
        <source>One antenna shows its baselines, and several those among them. A closure phase takes three, and a closure amplitude four. Empty takes all, or the first few.</source>
        <translation>一面天线显示它的所有基线，多面天线显示它们之间的基线。闭合相位需要三面，闭合幅度需要四面。留空则取全部或前几面。</translation>
    </message>
    <message>
        <source>Spectral cube</source>
        <translation>谱线数据立方</translation>
    </message>
    <message>
        <source>Rest frequency</source>
        <translation>静止频率</translation>
    </message>
    <message>
        <source>Of the line, for radio velocities. 0 takes the file&apos;s.</source>
        <translation>谱线的静止频率，用于射电速度。0 表示取文件中的值。</translation>
    </message>
    <message>
        <source>Line-free channels</source>
        <translation>无谱线通道</translation>
    </message>
    <message>
        <source>&apos;first last&apos;, with semicolons between ranges. The continuum is fitted to them in each row, and subtracted. Empty subtracts nothing.</source>
        <translation>写作“首 末”，各范围以分号分隔。每一行都用这些通道拟合连续谱并将其扣除。留空则不扣除。</translation>
    </message>
    <message>
        <source>Order of the continuum</source>
        <translation>连续谱的阶数</translation>
    </message>
    <message>
        <source>0 fits a constant, and 1 a slope too.</source>
        <translation>0 拟合常数，1 还拟合斜率。</translation>
    </message>
    <message>
        <source>Threshold of the moments</source>
        <translation>矩的阈值</translation>
    </message>
    <message>
        <source>Only channels this far from zero count for the mean velocity and its spread.</source>
        <translation>只有偏离零达到此值的通道才计入平均速度及其弥散。</translation>
    </message>
    <message>
        <source>More visibilities of the same target, which are imaged together with the first file&apos;s.</source>
        <translation>同一目标的更多可见度，与第一个文件一起成像。</translation>
    </message>
    <message>
        <source>A UVFITS file, a Measurement Set or HEC text. Without one, an observation is simulated.</source>
        <translation>UVFITS 文件、Measurement Set 或 HEC 文本。未指定时则模拟一次观测。</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>第二个文件</translation>
    </message>
    <message>
        <source>Third file</source>
        <translation>第三个文件</translation>
    </message>
    <message>
        <source>Fourth file</source>
        <translation>第四个文件</translation>
    </message>
    <message>
        <source>The name or number of the source to image. Empty takes the first.</source>
        <translation>要成像的源的名称或编号。留空则取第一个。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>偏振积</translation>
    </message>
    <message>
        <source>First channel</source>
        <translation>起始通道</translation>
    </message>
    <message>
        <source>Channels count from 1, through all IFs or spectral windows.</source>
        <translation>通道从 1 开始，跨所有中频或频谱窗口连续计数。</translation>
    </message>
    <message>
        <source>Last channel</source>
        <translation>终止通道</translation>
    </message>
    <message>
        <source>0 means the file&apos;s last channel.</source>
        <translation>0 表示文件的最后一个通道。</translation>
    </message>
    <message>
        <source>Average over</source>
        <translation>平均时间</translation>
    </message>
    <message>
        <source>Averages each baseline over this time as it is read. The phases must be steady for that long. 0 is none.</source>
        <translation>读取时在这段时间内对每条基线取平均。相位须在此期间保持稳定。0 表示不平均。</translation>
    </message>
    <message>
        <source>Shift to the east</source>
        <translation>向东平移</translation>
    </message>
    <message>
        <source>Moves the phase centre, and so the middle of the image, by this offset.</source>
        <translation>将相位中心（即图像中心）移动这一偏移量。</translation>
    </message>
    <message>
        <source>Shift to the north</source>
        <translation>向北平移</translation>
    </message>
    <message>
        <source>Stokes weights</source>
        <translation>斯托克斯权重</translation>
    </message>
    <message>
        <source>Inverse variance</source>
        <translation>方差倒数</translation>
    </message>
    <message>
        <source>Circle %1</source>
        <translation>圆 %1</translation>
    </message>
    <message>
        <source>Ellipse %1</source>
        <translation>椭圆 %1</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>框 %1</translation>
    </message>
    <message>
        <source>Polygon %1</source>
        <translation>多边形 %1</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>剖线 %1</translation>
    </message>
    <message>
        <source>Ruler %1</source>
        <translation>标尺 %1</translation>
    </message>
    <message>
        <source>Vector %1</source>
        <translation>矢量 %1</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Sector %1</source>
        <translation>扇区 %1</translation>
    </message>
    <message>
        <source>Ring %1</source>
        <translation>环 %1</translation>
    </message>
    <message>
        <source>it holds no pixel with data</source>
        <translation>其中没有含数据的像素</translation>
    </message>
    <message>
        <source>Net flux</source>
        <translation>净通量</translation>
    </message>
    <message>
        <source>a flux needs a restored image and its beam</source>
        <translation>计算通量需要复原图及其波束</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Net sum</source>
        <translation>净总和</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Root mean square</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Pixels without data</source>
        <translation>无数据的像素</translation>
    </message>
    <message>
        <source>Area in beams</source>
        <translation>面积（波束数）</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Major FWHM</source>
        <translation>长轴半高全宽</translation>
    </message>
    <message>
        <source>Minor FWHM</source>
        <translation>短轴半高全宽</translation>
    </message>
    <message>
        <source>FWHM along x</source>
        <translation>沿 x 的半高全宽</translation>
    </message>
    <message>
        <source>FWHM along y</source>
        <translation>沿 y 的半高全宽</translation>
    </message>
    <message>
        <source>Major, without the beam</source>
        <translation>长轴（去除波束）</translation>
    </message>
    <message>
        <source>Minor, without the beam</source>
        <translation>短轴（去除波束）</translation>
    </message>
    <message>
        <source>Residual rms</source>
        <translation>残差均方根</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>沿 y</translation>
    </message>
    <message>
        <source>Length in pixels</source>
        <translation>长度（像素）</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>How two correlations are combined. WSClean uses the minimum. Pooled is for I only, and accepts a single hand.</source>
        <translation>两个相关积的组合方式。WSClean 使用最小值。“合并”仅用于 I，且允许只有一路偏振。</translation>
    </message>
    <message>
        <source>Data column</source>
        <translation>数据列</translation>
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
        <translation>用于 Measurement Set。“自动”在 CORRECTED_DATA 存在时取该列。</translation>
    </message>
    <message>
        <source>Frequency of text</source>
        <translation>文本的频率</translation>
    </message>
    <message>
        <source>For HEC text, which does not record its frequency. 0 assumes the format&apos;s usual 100 MHz.</source>
        <translation>用于不记录频率的 HEC 文本。为 0 时假定为该格式常用的 100 MHz。</translation>
    </message>
    <message>
        <source>Axes of text</source>
        <translation>文本的坐标轴</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Negate u</source>
        <translation>u 取反</translation>
    </message>
    <message>
        <source>Negate u and w</source>
        <translation>u 和 w 取反</translation>
    </message>
    <message>
        <source>For HEC text: the right-ascension switch of the programs that write it.</source>
        <translation>用于 HEC 文本：对应于生成该文本的程序中的赤经开关。</translation>
    </message>
    <message>
        <source>Apply flag table</source>
        <translation>应用标记表</translation>
    </message>
    <message>
        <source>Leave out what the newest AIPS FG table of a UVFITS file lists.</source>
        <translation>略去 UVFITS 文件中最新的 AIPS FG 表所列的数据。</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>内存预算</translation>
    </message>
    <message>
        <source>Visibilities that need more are kept in a temporary file, and stream from it in chunks. Images come on top. 0 takes half of the machine&apos;s memory.</source>
        <translation>超出预算的可见度存放在临时文件中，并分块流式读取。图像所需内存另计。为 0 时取本机内存的一半。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>数据选择</translation>
    </message>
    <message>
        <source>Time elapsed</source>
        <translation>已观测时间</translation>
    </message>
    <message>
        <source>Use only the start of the observation. Raise it to see the Earth&apos;s turning fill the uv plane.</source>
        <translation>只使用观测的开头部分。调高它可看到地球自转逐渐填满 uv 平面。</translation>
    </message>
    <message>
        <source>Flagged antennas</source>
        <translation>标记的天线</translation>
    </message>
    <message>
        <source>Names or numbers of antennas to leave out, separated by commas.</source>
        <translation>要略去的天线的名称或编号，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Flagged times</source>
        <translation>标记的时段</translation>
    </message>
    <message>
        <source>&apos;from to&apos; in hours since the first sample, with semicolons between ranges.</source>
        <translation>“起 止”，以距第一个样本的小时数表示，各时段以英文分号分隔。</translation>
    </message>
    <message>
        <source>Flagged amplitudes</source>
        <translation>标记的振幅</translation>
    </message>
    <message>
        <source>Boxes on the amplitude plot: two baseline lengths in wavelengths, then two amplitudes in Jy. Semicolons separate boxes.</source>
        <translation>振幅图上的框：先是两个基线长度（以波长计），再是两个振幅（Jy）。各框以英文分号分隔。</translation>
    </message>
    <message>
        <source>Flagged points</source>
        <translation>标记的点</translation>
    </message>
    <message>
        <source>Boxes on any plot of the data, like &apos;time 1 2 phase -180 0 BR FD&apos;, with semicolons between them. Antennas are optional.</source>
        <translation>任一数据图上的框，如“time 1 2 phase -180 0 BR FD”，以分号分隔。天线可省略。</translation>
    </message>
    <message>
        <source>Shortest baseline</source>
        <translation>最短基线</translation>
    </message>
    <message>
        <source>Shorter baselines are left out.</source>
        <translation>更短的基线将被略去。</translation>
    </message>
    <message>
        <source>Longest baseline</source>
        <translation>最长基线</translation>
    </message>
    <message>
        <source>Longer baselines are left out. 0 is no limit.</source>
        <translation>更长的基线将被略去。0 表示不限。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Pixels along one side. Unless given, it is proposed from the shortest baselines.</source>
        <translation>每边的像素数。未给出时根据最短基线建议。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>像元</translation>
    </message>
    <message>
        <source>The width of a pixel. Unless given, it is proposed from the longest baseline.</source>
        <translation>一个像素的宽度。未给出时根据最长基线建议。</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Briggs</source>
        <translation>Briggs</translation>
    </message>
    <message>
        <source>Trades sensitivity against resolution.</source>
        <translation>在灵敏度与分辨率之间权衡。</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>稳健参数</translation>
    </message>
    <message>
        <source>-2 is close to uniform weighting, and 2 close to natural. The definition is WSClean&apos;s.</source>
        <translation>-2 接近均匀加权，2 接近自然加权。定义与 WSClean 相同。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>渐削</translation>
    </message>
    <message>
        <source>Smooths the image with a Gaussian of this full width at half maximum. 0 is none.</source>
        <translation>用具有此半高全宽的高斯函数平滑图像。0 表示不平滑。</translation>
    </message>
    <message>
        <source>Correct for w</source>
        <translation>改正 w 项</translation>
    </message>
    <message>
        <source>Allows for the sky&apos;s curvature. Without it, the edge of a wide field blurs.</source>
        <translation>计及天球的曲率。不改正时，大视场的边缘会变模糊。</translation>
    </message>
    <message>
        <source>Correct the primary beam</source>
        <translation>改正初级波束</translation>
    </message>
    <message>
        <source>Also divides the image by the response of one dish, as far as that is above a fifth.</source>
        <translation>另将图像除以单面天线的响应，范围限于响应高于五分之一之处。</translation>
    </message>
    <message>
        <source>Dish diameter</source>
        <translation>天线口径</translation>
    </message>
    <message>
        <source>Of an evenly lit dish with the telescope&apos;s beam. 0 takes it from the data.</source>
        <translation>与该望远镜波束相同的均匀照明天线的口径。0 表示取自数据。</translation>
    </message>
    <message>
        <source>Gridder</source>
        <translation>网格化器</translation>
    </message>
    <message>
        <source>W-stacking</source>
        <translation>W 堆叠</translation>
    </message>
    <message>
        <source>Exact sum</source>
        <translation>精确求和</translation>
    </message>
    <message>
        <source>HEC</source>
        <translation>HEC</translation>
    </message>
    <message>
        <source>W-projection</source>
        <translation>W 投影</translation>
    </message>
    <message>
        <source>W-stacking reaches a stated accuracy, and is the quickest. The exact sum is for small problems. The other two are those of the HEC thesis.</source>
        <translation>W 堆叠可达到指定的精度，且速度最快。精确求和适用于小规模问题。另外两种来自 HEC 学位论文。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The relative L2 error allowed against the exact sum. Below 1e-6, images are written in double precision.</source>
        <translation>相对于精确求和所允许的相对 L2 误差。低于 1e-6 时，图像以双精度写出。</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Reflective</source>
        <translation>镜像对称</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>各向同性</translation>
    </message>
    <message>
        <source>Whether a texture holds a whole kernel, one quadrant or one radius. Isotropic leaves the image&apos;s corners empty.</source>
        <translation>纹理存放整个卷积核、一个象限还是一条半径。“各向同性”会使图像的四角留空。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>How textures are read, within a plane and between planes.</source>
        <translation>在平面内和平面间读取纹理的方式。</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>纹理尺寸</translation>
    </message>
    <message>
        <source>Samples along one side of a kernel&apos;s texture.</source>
        <translation>卷积核纹理每边的采样数。</translation>
    </message>
    <message>
        <source>W planes</source>
        <translation>W 平面数</translation>
    </message>
    <message>
        <source>The number of kernels, evenly spaced in the square root of w.</source>
        <translation>卷积核的个数，按 w 的平方根等间距分布。</translation>
    </message>
    <message>
        <source>Oversampling</source>
        <translation>过采样</translation>
    </message>
    <message>
        <source>Kernel samples in each cell, along each axis.</source>
        <translation>每个网格单元沿每个轴的卷积核采样数。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充倍数</translation>
    </message>
    <message>
        <source>The least size of the uv grid, over that of the image.</source>
        <translation>uv 网格尺寸与图像尺寸之比的最小值。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Samples across the phase screen from which a kernel is made. 0 takes as many as its support needs.</source>
        <translation>用于生成卷积核的相位屏每边的采样数。为 0 时按其支撑域的需要选取。</translation>
    </message>
    <message>
        <source>Sub-region</source>
        <translation>子区域</translation>
    </message>
    <message>
        <source>Render only the rectangle of the grid that the kernels reach.</source>
        <translation>只渲染网格中卷积核所及的矩形区域。</translation>
    </message>
    <message>
        <source>Four channels</source>
        <translation>四通道</translation>
    </message>
    <message>
        <source>Grid the weights too, in two more colour channels, and normalise the image by their sum.</source>
        <translation>用另外两个颜色通道将权重也网格化，并用权重之和归一化图像。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>对比研究</translation>
    </message>
    <message>
        <source>Texture sizes</source>
        <translation>纹理尺寸列表</translation>
    </message>
    <message>
        <source>Those that the study tries, separated by commas.</source>
        <translation>对比研究要尝试的取值，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Plane counts</source>
        <translation>平面数列表</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>w</source>
        <translation>w</translation>
    </message>
    <message>
        <source>The baseline&apos;s length along the line of sight.</source>
        <translation>基线沿视线方向的长度。</translation>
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
        <translation>多尺度</translation>
    </message>
    <message>
        <source>Multi-frequency</source>
        <translation>多频</translation>
    </message>
    <message>
        <source>Cotton-Schwab subtracts the model from the visibilities. Högbom works on the image alone, and suits narrow fields. Multi-scale suits extended sources, and finds its own masks. Multi-frequency is the same with a spectral index.</source>
        <translation>Cotton-Schwab 从可见度中减去模型。Högbom 只处理图像，适合小视场。多尺度适合展源，并自行寻找掩模。多频与之相同，另加谱指数。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Stop when the residual&apos;s peak is this low. 0 follows the noise.</source>
        <translation>残差峰值降至此值时停止。为 0 时随噪声而定。</translation>
    </message>
    <message>
        <source>Automatic threshold</source>
        <translation>自动阈值</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>迭代上限</translation>
    </message>
    <message>
        <source>The most components to subtract.</source>
        <translation>最多减去的分量数。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>The share of the peak that one iteration subtracts.</source>
        <translation>每次迭代减去峰值的比例。</translation>
    </message>
    <message>
        <source>Major-cycle gain</source>
        <translation>主循环增益</translation>
    </message>
    <message>
        <source>The share by which the peak falls before the residual and its noise are worked out afresh.</source>
        <translation>峰值下降此比例后，重新计算残差及其噪声。</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Where CLEAN may look: &apos;x y x y&apos; of opposite corners, in pixels from 0, with semicolons between boxes. They keep their place on the sky when the size or the cell changes. Regions in the words of DS9 serve too. Empty is everywhere.</source>
        <translation>CLEAN 可搜索的范围：对角的 &apos;x y x y&apos;，以从 0 起的像素计，各框之间用分号分隔。尺寸或像元改变时，它们在天空中的位置不变。也可使用 DS9 写法的区域。留空表示全图。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩模</translation>
    </message>
    <message>
        <source>A region file of DS9, or a FITS image that is not zero where CLEAN may look. An image without sky coordinates must have the size of CLEAN&apos;s. It adds to the boxes.</source>
        <translation>DS9 的区域文件，或在 CLEAN 可搜索处不为零的 FITS 图像。没有天球坐标的图像必须与 CLEAN 的图像同样大小。它与各框合并使用。</translation>
    </message>
    <message>
        <source>Beam, major axis</source>
        <translation>波束长轴</translation>
    </message>
    <message>
        <source>The restoring beam&apos;s full width at half maximum. 0 takes the fit to the dirty beam.</source>
        <translation>复原波束的半高全宽。为 0 时取对脏束的拟合值。</translation>
    </message>
    <message>
        <source>Beam, minor axis</source>
        <translation>波束短轴</translation>
    </message>
    <message>
        <source>0 makes a beam of your own round.</source>
        <translation>为 0 时，自定义的波束为圆形。</translation>
    </message>
    <message>
        <source>Beam, angle</source>
        <translation>波束位置角</translation>
    </message>
    <message>
        <source>Of your beam&apos;s major axis, from north through east.</source>
        <translation>自定义波束长轴的角度，从北向东量起。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>构型</translation>
    </message>
    <message>
        <source>Y, like the VLA</source>
        <translation>Y 形（类似 VLA）</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Antennas</source>
        <translation>天线</translation>
    </message>
    <message>
        <source>The number of baselines grows with its square.</source>
        <translation>基线数随其平方增长。</translation>
    </message>
    <message>
        <source>The distance of the farthest antenna from the centre. It sets the resolution.</source>
        <translation>最远的天线到中心的距离。它决定分辨率。</translation>
    </message>
    <message>
        <source>Of the site; north is positive.</source>
        <translation>台址的纬度；北纬为正。</translation>
    </message>
    <message>
        <source>Layout file</source>
        <translation>布局文件</translation>
    </message>
    <message>
        <source>Antenna positions, as a CASA .cfg file or a table of east, north and up.</source>
        <translation>天线位置：CASA .cfg 文件，或东、北、天坐标的表格。</translation>
    </message>
    <message>
        <source>Layout&apos;s latitude</source>
        <translation>布局的纬度</translation>
    </message>
    <message>
        <source>For a layout file that does not say where it stands.</source>
        <translation>用于未注明所在地的布局文件。</translation>
    </message>
    <message>
        <source>Moved antennas</source>
        <translation>已移动的天线</translation>
    </message>
    <message>
        <source>New places, as &apos;number east north&apos; in metres, with semicolons between antennas.</source>
        <translation>新位置，写作“编号 东 北”，单位为米，各天线以英文分号分隔。</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>赤纬</translation>
    </message>
    <message>
        <source>Baselines trace circles at the pole, and straight lines at the equator.</source>
        <translation>基线的轨迹在天极处为圆，在天赤道处为直线。</translation>
    </message>
    <message>
        <source>Right ascension</source>
        <translation>赤经</translation>
    </message>
    <message>
        <source>First hour angle</source>
        <translation>起始时角</translation>
    </message>
    <message>
        <source>0 is the source&apos;s transit.</source>
        <translation>0 为源的中天时刻。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>时间步数</translation>
    </message>
    <message>
        <source>Evenly spaced, with both ends included.</source>
        <translation>等间距，含两端。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Of the first channel.</source>
        <translation>第一个通道的频率。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道数</translation>
    </message>
    <message>
        <source>Each channel samples the uv plane at another radius.</source>
        <translation>各通道在 uv 平面的不同半径处采样。</translation>
    </message>
    <message>
        <source>Channel width</source>
        <translation>通道宽度</translation>
    </message>
    <message>
        <source>The step from one channel to the next.</source>
        <translation>相邻通道的间隔。</translation>
    </message>
    <message>
        <source>Calibrate the antennas on the source itself, and make its map.</source>
        <translation>用源本身校准天线，并为它成图。</translation>
    </message>
    <message>
        <source>The dirty image, as FITS. Beside it go CLEAN&apos;s images, and files ending in -gains.csv and -calibrated.uvfits.</source>
        <translation>脏图，格式为 FITS。旁边另有 CLEAN 的图像，以及以 -gains.csv 和 -calibrated.uvfits 结尾的文件。</translation>
    </message>
    <message>
        <source>Self-calibrate</source>
        <translation>自校准</translation>
    </message>
    <message>
        <source>Restored image</source>
        <translation>复原图</translation>
    </message>
    <message>
        <source>Phases of the gains</source>
        <translation>增益的相位</translation>
    </message>
    <message>
        <source>Amplitudes of the gains</source>
        <translation>增益的幅度</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Save Map and Calibrated Data…</source>
        <translation>保存图像和校准后的数据…</translation>
    </message>
    <message>
        <source>FITS images (*.fits)</source>
        <translation>FITS 图像 (*.fits)</translation>
    </message>
    <message>
        <source>Save one source with its flags, in all its channels and correlations.</source>
        <translation>保存一个源的全部通道和相关量，连同其标记。</translation>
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
        <translation>布置天线的规则，或一个真实的阵列。</translation>
    </message>
    <message>
        <source>More configurations</source>
        <translation>更多构型</translation>
    </message>
    <message>
        <source>Real arrays at the same site, like vla_c, vla_d. Each repeats the observation on the next day.</source>
        <translation>同一台址的真实阵列，例如 vla_c, vla_d。每个阵列在次日重复该观测。</translation>
    </message>
    <message>
        <source>Second layout file</source>
        <translation>第二个布局文件</translation>
    </message>
    <message>
        <source>A further configuration at the same site, from a file.</source>
        <translation>来自文件的同一台址的另一种构型。</translation>
    </message>
    <message>
        <source>The standard deviation of each visibility&apos;s real and imaginary part.</source>
        <translation>每个可见度的实部和虚部的标准差。</translation>
    </message>
    <message>
        <source>Integration time</source>
        <translation>积分时间</translation>
    </message>
    <message>
        <source>Above 0, each baseline also gets the noise of its two antennas&apos; SEFDs, over this time and one channel.</source>
        <translation>大于 0 时，每条基线还会加上其两面天线的 SEFD 在这段时间和一个通道内产生的噪声。</translation>
    </message>
    <message>
        <source>The system equivalent flux density of an antenna whose layout gives none.</source>
        <translation>布局中未给出时，天线的系统等效流量密度。</translation>
    </message>
    <message>
        <source>Error of the gains</source>
        <translation>增益误差</translation>
    </message>
    <message>
        <source>The standard deviation of each antenna&apos;s amplitude, which is constant in time.</source>
        <translation>每面天线幅度的标准差，该幅度不随时间变化。</translation>
    </message>
    <message>
        <source>Error of the phases</source>
        <translation>相位误差</translation>
    </message>
    <message>
        <source>The standard deviation of each antenna&apos;s phase, which wanders in time.</source>
        <translation>每面天线相位的标准差，该相位随时间起伏。</translation>
    </message>
    <message>
        <source>Time scale of the phases</source>
        <translation>相位的时标</translation>
    </message>
    <message>
        <source>After this time an antenna&apos;s phase has forgotten its value.</source>
        <translation>经过这段时间后，天线的相位与先前的值无关。</translation>
    </message>
    <message>
        <source>The same seed gives the same noise.</source>
        <translation>相同的种子给出相同的噪声。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Radio galaxy</source>
        <translation>射电星系</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>单点源</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>双点源</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>点阵</translation>
    </message>
    <message>
        <source>What the array looks at.</source>
        <translation>阵列观测的对象。</translation>
    </message>
    <message>
        <source>Sky file</source>
        <translation>天空文件</translation>
    </message>
    <message>
        <source>A FITS, PNG, TIFF or JPEG picture, or a table of points and Gaussians.</source>
        <translation>FITS、PNG、TIFF 或 JPEG 图片，或点源和高斯源的表格。</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>角范围</translation>
    </message>
    <message>
        <source>The width of a built-in model, or of a picture that has no scale of its own.</source>
        <translation>内置模型或自身没有比例尺的图片的宽度。</translation>
    </message>
    <message>
        <source>Total flux</source>
        <translation>总流量</translation>
    </message>
    <message>
        <source>The sum over a built-in model, or over a PNG, TIFF or JPEG picture.</source>
        <translation>内置模型或 PNG、TIFF、JPEG 图片的流量总和。</translation>
    </message>
    <message>
        <source>the layout does not give its latitude; %1° is assumed unless array.layout_latitude_deg is set</source>
        <translation>布局未给出纬度；若未设置 array.layout_latitude_deg，则假定为 %1°</translation>
    </message>
    <message>
        <source>the array stands in the south, so it observes at the declination %1° unless observing.dec_deg is set</source>
        <translation>阵列位于南半球，因此除非设置 observing.dec_deg，否则在赤纬 %1° 观测</translation>
    </message>
    <message>
        <source>visibilities that are given as arrays have no times, and cannot be averaged or joined with files</source>
        <translation>以数组形式给出的可见度没有时间，不能平均，也不能与文件合并</translation>
    </message>
    <message>
        <source>a bright source lies outside the image, %1″ east and %2″ north of its centre; give imaging.size_px as %3 to take it in</source>
        <translation>图像之外有一个亮源，位于中心以东 %1″、以北 %2″；将 imaging.size_px 设为 %3 即可包含它</translation>
    </message>
    <message>
        <source>the source, product, channels and column are chosen from a file; name the file too</source>
        <translation>源、偏振积、通道和数据列须从文件中选择；请同时指定文件</translation>
    </message>
    <message>
        <source>array.more_designs has &apos;%1&apos;, which is no real array; list them like vla_c, vla_d</source>
        <translation>array.more_designs 中的 &apos;%1&apos; 不是真实阵列；请按 vla_c, vla_d 的形式列出</translation>
    </message>
    <message>
        <source>the configuration %1 stands at another site; simulate it into a file of its own, and image the files together</source>
        <translation>构型 %1 位于另一台址；请将其单独模拟到一个文件，再将这些文件一起成像</translation>
    </message>
    <message>
        <source>there is no layout file; name one in array.layout, or choose a design</source>
        <translation>没有布局文件；请在 array.layout 中指定，或选择一种构型</translation>
    </message>
    <message>
        <source>%1 must be within ±%2</source>
        <translation>%1 必须在 ±%2 之内</translation>
    </message>
    <message>
        <source>COFA must be a longitude and a latitude in degrees</source>
        <translation>COFA 必须是以度为单位的经度和纬度</translation>
    </message>
    <message>
        <source>UTM needs the comments zone=, hemisphere= (N or S) and datum= (WGS84, SAM56 or NAD27); add them</source>
        <translation>UTM 需要注释 zone=、hemisphere=（N 或 S）和 datum=（WGS84、SAM56 或 NAD27）；请添加</translation>
    </message>
    <message>
        <source>the antenna &apos;%1&apos; lies nowhere near the Earth; give its position in metres</source>
        <translation>天线“%1”远离地球；请以米为单位给出其位置</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东向坐标</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北向坐标</translation>
    </message>
    <message>
        <source>an array needs from 2 to 2047 antennas, not %1</source>
        <translation>阵列需要 2 至 2047 面天线，而不是 %1 面</translation>
    </message>
    <message>
        <source>x, y and z count from the Earth&apos;s centre, and these lie deep inside the Earth</source>
        <translation>x、y、z 从地心算起，而这些位置深在地球内部</translation>
    </message>
    <message>
        <source>there is no sky file; name one in sky.sky_file, or choose a model</source>
        <translation>没有天空文件；请在 sky.sky_file 中指定，或选择一个模型</translation>
    </message>
    <message>
        <source>the picture is black; choose one with light on a dark ground</source>
        <translation>图片是全黑的；请选择暗背景上有亮处的图片</translation>
    </message>
    <message>
        <source>this is no source on the sky; write l m flux, with l and m in cells</source>
        <translation>这不是天球上的源；请写成 l m 流量，其中 l 和 m 以像元计</translation>
    </message>
    <message>
        <source>the flux</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>the first line promises %1 sources, and there are %2; correct it</source>
        <translation>首行声明有 %1 个源，实有 %2 个；请更正</translation>
    </message>
    <message>
        <source>Reference frequency</source>
        <translation>参考频率</translation>
    </message>
    <message>
        <source>Spectral curvature</source>
        <translation>谱曲率</translation>
    </message>
    <message>
        <source>the right ascension must be within ±360°, and the declination within ±90°; check the columns and their units</source>
        <translation>赤经须在 ±360° 以内，赤纬须在 ±90° 以内；请检查各列及其单位</translation>
    </message>
    <message>
        <source>source %1 lies over 90° from the phase centre; list the sources of one field, and point at it</source>
        <translation>源 %1 距相位中心超过 90°；请只列出一个天区的源，并指向该天区</translation>
    </message>
    <message>
        <source>the sizes under &apos;%1&apos; may be in degrees or in arcseconds</source>
        <translation>“%1”下的尺寸可能以度或角秒为单位</translation>
    </message>
    <message>
        <source>the columns seem to hold offsets, and not places on the sky</source>
        <translation>这些列似乎是偏移量，而不是天空中的位置</translation>
    </message>
    <message>
        <source>the places are of the equinox %1; convert them to J2000</source>
        <translation>这些位置的春分点为 %1；请将其换算到 J2000</translation>
    </message>
    <message>
        <source>this spectrum is curved; give the flux at the frequency that is observed, or take it as a power law with curvature=none</source>
        <translation>该谱是弯曲的；请给出观测频率处的流量，或用 curvature=none 将其视为幂律</translation>
    </message>
    <message>
        <source>the source is beyond the horizon; give offsets in arcseconds</source>
        <translation>源在地平线之外；请以角秒为单位给出偏移</translation>
    </message>
    <message>
        <source>this source has a shape, but no heading gives its major axis</source>
        <translation>此源有形状，但没有列标题给出其长轴</translation>
    </message>
    <message>
        <source>this source has a spectral index, but nothing gives its reference frequency in Hz</source>
        <translation>此源有谱指数，但没有给出以 Hz 为单位的参考频率</translation>
    </message>
    <message>
        <source>a VOTable is not read as a source list; save it as FITS or CSV</source>
        <translation>VOTable 不能作为源表读取；请另存为 FITS 或 CSV</translation>
    </message>
    <message>
        <source>the file lists no sources; give a picture, or a table with the columns east_arcsec, north_arcsec and flux_jy</source>
        <translation>文件未列出源；请给出图片，或含 east_arcsec、north_arcsec 和 flux_jy 列的表格</translation>
    </message>
    <message>
        <source>the layout %1 is fixed; leave input.ra_unit and the names of columns at their defaults</source>
        <translation>%1 是固定格式；请将 input.ra_unit 和各列名保持为默认值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, or is out of range</source>
        <translation>“%1”不是数值，或超出范围</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit and stays below 24; it is read as hours, unless input.ra_unit (--ra-unit) says degrees</source>
        <translation>列“%1”未注明单位且始终小于 24；除非 input.ra_unit（--ra-unit）设为 degrees，否则按时读取</translation>
    </message>
    <message>
        <source>%1 rows have only zeros for position and magnitude, and are skipped</source>
        <translation>有 %1 行的位置和星等全为零，已跳过</translation>
    </message>
    <message>
        <source>the motions are too small for mas/yr, and are read as rad/yr</source>
        <translation>自行的数值对 mas/yr 而言过小，已按 rad/yr 读取</translation>
    </message>
    <message>
        <source>%1; no row is usable, so check the columns</source>
        <translation>%1；没有可用的行，请检查各列</translation>
    </message>
    <message>
        <source>none of its %1 rows has both a position and a magnitude; export it again</source>
        <translation>其 %1 行中没有一行同时具有位置和星等；请重新导出</translation>
    </message>
    <message>
        <source>%1; rows skipped for such a cell: %2</source>
        <translation>%1；因此类单元格而跳过的行数：%2</translation>
    </message>
    <message>
        <source>the catalogue has no star &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>星表中没有恒星“%1”；您是否想输入“%2”？</translation>
    </message>
    <message>
        <source>the catalogue has no star &apos;%1&apos;; give a name such as Vega, or a whole identifier</source>
        <translation>星表中没有恒星“%1”；请给出名称（如 Vega）或完整的编号</translation>
    </message>
    <message>
        <source>the table has over %1 columns; export only those that are needed</source>
        <translation>表格超过 %1 列；请只导出所需的列</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos; among %2</source>
        <translation>%2 中没有列“%1”</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states another unit than input.ra_unit; set that to auto</source>
        <translation>列“%1”注明的单位与 input.ra_unit 不同；请将后者设为 auto</translation>
    </message>
    <message>
        <source>a quotation mark is never closed; mend the line</source>
        <translation>有引号未闭合；请修正此行</translation>
    </message>
    <message>
        <source>the file ends in the middle of this row; copy it again</source>
        <translation>文件在此行中间结束；请重新复制</translation>
    </message>
    <message>
        <source>column %1 does not hold one number or text a row; choose another</source>
        <translation>列 %1 并非每行一个数或一段文本；请另选一列</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has no finite number in this row; mend the row, or remove it</source>
        <translation>列“%1”在此行没有有限的数值；请修正或删除此行</translation>
    </message>
    <message>
        <source>this FITS file holds no table, or is cut short before it; choose a catalogue</source>
        <translation>此 FITS 文件不含表格，或在表格之前被截断；请选择星表</translation>
    </message>
    <message>
        <source>the positions are for the equinox B1950; use the J2000 edition</source>
        <translation>这些位置基于 B1950 春分点；请使用 J2000 版本</translation>
    </message>
    <message>
        <source>input.catalog_epoch_yr is %1; give a year such as 2016, or 0</source>
        <translation>input.catalog_epoch_yr 为 %1；请给出年份（如 2016）或 0</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1); copy the file again</source>
        <translation>XML 已损坏或不完整（%1）；请重新复制文件</translation>
    </message>
    <message>
        <source>this XML file holds no VOTable; choose a catalogue</source>
        <translation>此 XML 文件不含 VOTable；请选择星表</translation>
    </message>
    <message>
        <source>the file has over %1 MB of XML outside its tables&apos; rows; export the one table alone</source>
        <translation>文件在表格行之外的 XML 超过 %1 MB；请单独导出所需的表格</translation>
    </message>
    <message>
        <source>a VOTable with %1 data is not read; export it as TABLEDATA or BINARY2</source>
        <translation>不支持读取含 %1 数据的 VOTable；请导出为 TABLEDATA 或 BINARY2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the unknown type &apos;%2&apos;; export the table again</source>
        <translation>列“%1”的类型“%2”未知；请重新导出表格</translation>
    </message>
    <message>
        <source>the table&apos;s STREAM is not base64 within the file; export it as TABLEDATA</source>
        <translation>表格的 STREAM 不是文件内嵌的 base64；请导出为 TABLEDATA</translation>
    </message>
    <message>
        <source>the table&apos;s data end in the middle of a row; copy the file again</source>
        <translation>表格数据在某行中间结束；请重新复制文件</translation>
    </message>
    <message>
        <source>a frame of this size</source>
        <translation>此尺寸的帧</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>a solution is not written as %1; end the name in .csv, or for one picture in .fits</source>
        <translation>解算结果不能写成 %1；请以 .csv 结尾，单幅图像也可用 .fits</translation>
    </message>
    <message>
        <source>%1. Pictures that did not solve: %2 of %3</source>
        <translation>%1。未能解算的图像：%3 幅中的 %2 幅</translation>
    </message>
    <message>
        <source>both a picture and centroids are given; leave one out</source>
        <translation>同时给出了图像和质心；请去掉其一</translation>
    </message>
    <message>
        <source>Identify the stars of a picture, and find its attitude. Without a picture, solve the simulated frame.</source>
        <translation>识别图像中的恒星并求出姿态。没有图像时解算模拟帧。</translation>
    </message>
    <message>
        <source>The picture with its WCS as .fits, or a .csv table of its stars. For a folder, a .csv table of the attitudes.</source>
        <translation>带 WCS 的 .fits 图像，或其恒星的 .csv 表。对于文件夹，则为姿态的 .csv 表。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解算</translation>
    </message>
    <message>
        <source>Identified stars</source>
        <translation>已识别的恒星</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Sigma across</source>
        <translation>垂轴标准差</translation>
    </message>
    <message>
        <source>Sigma about</source>
        <translation>绕轴标准差</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Save Solution…</source>
        <translation>保存解算结果…</translation>
    </message>
    <message>
        <source>FITS with WCS, or a CSV table (*.fits *.csv)</source>
        <translation>带 WCS 的 FITS 或 CSV 表 (*.fits *.csv)</translation>
    </message>
    <message>
        <source>the attitude file sets the rates, so those of the section motion are not used</source>
        <translation>角速度由姿态文件决定，因此不使用 motion 节中的角速度</translation>
    </message>
    <message>
        <source>the attitude file is not used until attitude.source is file</source>
        <translation>attitude.source 设为 file 后才会使用姿态文件</translation>
    </message>
    <message>
        <source>nadir and Sun pointing set the rates, so those of the section motion are not used</source>
        <translation>对地和对日定向决定角速度，因此不使用 motion 节中的角速度</translation>
    </message>
    <message>
        <source>the date and the orbit set the velocity, so that of the section motion is not used</source>
        <translation>日期和轨道决定速度，因此不使用 motion 节中的速度</translation>
    </message>
    <message>
        <source>the orbit file is not used until orbit.observer is file</source>
        <translation>orbit.observer 为 file 时才使用轨道文件</translation>
    </message>
    <message>
        <source>the baffle file is not used until the observer has a date</source>
        <translation>观测者有日期时才使用遮光罩文件</translation>
    </message>
    <message>
        <source>the mounting is not used, as both the attitude and the rates are given as the camera&apos;s own</source>
        <translation>未使用安装四元数，因为姿态和角速度都是直接针对相机给出的</translation>
    </message>
    <message>
        <source>the PSF file is not used until psf.shape is file</source>
        <translation>psf.shape 设为 file 后才会使用 PSF 文件</translation>
    </message>
    <message>
        <source>the table of this PSF errs by up to %1 of the peak; lower psf.stamp_px, or set simulator.method to auto</source>
        <translation>此 PSF 的查找表误差最高达峰值的 %1；请减小 psf.stamp_px，或将 simulator.method 设为 auto</translation>
    </message>
    <message>
        <source>the metadata before this line lack %1; add it</source>
        <translation>此行之前的元数据缺少 %1；请添加</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be %3 or %4</source>
        <translation>%1 为“%2”；必须是 %3 或 %4</translation>
    </message>
    <message>
        <source>ATTITUDE_TYPE %1 is not read; export quaternions or Euler angles</source>
        <translation>不支持读取 ATTITUDE_TYPE %1；请导出四元数或欧拉角</translation>
    </message>
    <message>
        <source>one of REF_FRAME_A and REF_FRAME_B, which are %1 and %2, must be that of the sky, the Earth or the orbit, such as ICRF, ITRF or LVLH, and the other the body&apos;s; export the attitude against such a frame</source>
        <translation>REF_FRAME_A 和 REF_FRAME_B（现为 %1 和 %2）中，一个必须是天球、地球或轨道坐标系，如 ICRF、ITRF 或 LVLH，另一个是本体坐标系；请相对这样的坐标系导出姿态</translation>
    </message>
    <message>
        <source>a sample needs a time and %1 numbers; mend the line, or copy the file again</source>
        <translation>每个样本需要一个时间和 %1 个数；请修正此行，或重新复制文件</translation>
    </message>
    <message>
        <source>the file ends without DATA_STOP; copy it again</source>
        <translation>文件结束时没有 DATA_STOP；请重新复制</translation>
    </message>
    <message>
        <source>the distortion folds the picture over itself before its edge; make camera.k1, k2, p1 and p2 smaller, or narrow the field of view</source>
        <translation>畸变使图像在到达边缘之前发生折叠；请减小 camera.k1、k2、p1 和 p2，或缩小视场</translation>
    </message>
    <message>
        <source>the time %1 s lies after this sample, which ends its segment at %2 s; change sequence.start_s, or make fewer frames</source>
        <translation>时间 %1 s 晚于此样本，其所在的段在 %2 s 结束；请更改 sequence.start_s，或减少帧数</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; may count days or seconds; name its column time_d or time_s</source>
        <translation>时间“%1”可能以天或秒计；请将该列命名为 time_d 或 time_s</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; cannot be read; give seconds, or 2026-01-01T00:00:10.5</source>
        <translation>无法读取时间“%1”；请给出秒数，或写成 2026-01-01T00:00:10.5 的形式</translation>
    </message>
    <message>
        <source>this quaternion has length %1; an attitude needs one of length 1</source>
        <translation>此四元数的模为 %1；姿态需要模为 1 的四元数</translation>
    </message>
    <message>
        <source>this time is no later than the one before it; sort the samples by time</source>
        <translation>此时间不晚于前一个；请将样本按时间排序</translation>
    </message>
    <message>
        <source>the file holds no attitude sample; copy it again</source>
        <translation>文件不含姿态样本；请重新复制</translation>
    </message>
    <message>
        <source>this CK holds the structures %1; name one of them as input.spice_id (--spice-id)</source>
        <translation>此 CK 含有结构 %1；请用 input.spice_id (--spice-id) 指定其一</translation>
    </message>
    <message>
        <source>SPICE cannot read this kernel (%1); copy it again</source>
        <translation>SPICE 无法读取此内核（%1）；请重新复制</translation>
    </message>
    <message>
        <source>a CK counts the ticks of a spacecraft&apos;s clock; name the kernel of clock %1 as input.clock_file (--clock-file), or open both files together</source>
        <translation>CK 以星上时钟计数计时；请用 input.clock_file (--clock-file) 指定时钟 %1 的内核，或同时打开两个文件</translation>
    </message>
    <message>
        <source>this kernel does not describe clock %1 at the CK&apos;s times (%2); take that spacecraft&apos;s latest SCLK</source>
        <translation>此内核未描述时钟 %1 在该 CK 时段的情况（%2）；请使用该航天器最新的 SCLK</translation>
    </message>
    <message>
        <source>this CK needs over %1 samples; cut out the time that you need with NAIF&apos;s ckslicer</source>
        <translation>此 CK 需要超过 %1 个样本；请用 NAIF 的 ckslicer 截取所需时段</translation>
    </message>
    <message>
        <source>this attitude is given against SPICE&apos;s frame %1, which is not known; add the text kernels that define it to the clock&apos;s, or take the CK of the spacecraft&apos;s body</source>
        <translation>此姿态相对于未知的 SPICE 坐标系 %1 给出；请把定义它的文本内核添加到时钟内核中，或使用航天器本体的 CK</translation>
    </message>
    <message>
        <source>a frame is not written as %1; end the name in .fits, .png or .tiff</source>
        <translation>帧不能写为 %1；文件名请以 .fits、.png 或 .tiff 结尾</translation>
    </message>
    <message>
        <source>without sensor.noise a frame holds fractions of electrons; write it as FITS</source>
        <translation>未启用 sensor.noise 时，帧中的电子数含小数；请写为 FITS</translation>
    </message>
    <message>
        <source>this is no PNG, TIFF, JPEG or FITS picture; check that it is the right file</source>
        <translation>这不是 PNG、TIFF、JPEG 或 FITS 图片；请检查是否选对了文件</translation>
    </message>
    <message>
        <source>this folder holds no PNG, TIFF, JPEG or FITS picture; check that it is the right one</source>
        <translation>此文件夹没有 PNG、TIFF、JPEG 或 FITS 图像；请检查是否选对</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>以星为中心</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>the table wins from %1</source>
        <translation>从 %1 起查表更快</translation>
    </message>
    <message>
        <source>the table does not win</source>
        <translation>查表并不更快</translation>
    </message>
    <message>
        <source>%1 on 1024 × 1024 pixels; %2; %3</source>
        <translation>%1，1024 × 1024 像素；%2；%3</translation>
    </message>
    <message>
        <source>Stamps of 10 × 10</source>
        <translation>10 × 10 的星像窗口</translation>
    </message>
    <message>
        <source>Side of the region of interest (px)</source>
        <translation>感兴趣区域的边长 (px)</translation>
    </message>
    <message>
        <source>8192 stars</source>
        <translation>8192 颗星</translation>
    </message>
    <message>
        <source>Time for a frame</source>
        <translation>每帧耗时</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>耗时 (ms)</translation>
    </message>
    <message>
        <source>Speed-up over the sequential simulator</source>
        <translation>相对于顺序模拟器的加速比</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Overhead: the picture&apos;s memory, tables and transfers</source>
        <translation>额外开销：图像内存、查找表和数据传输</translation>
    </message>
    <message>
        <source>Share of the time (%)</source>
        <translation>耗时占比 (%)</translation>
    </message>
    <message>
        <source>the PSF is to come from a file; name one as input.psf_file (--psf-file)</source>
        <translation>PSF 须来自文件；请用 input.psf_file（--psf-file）指定</translation>
    </message>
    <message>
        <source>the stars would trail over %1 pixels; lower the rate or the exposure time</source>
        <translation>星像将拖尾超过 %1 像素；请降低角速度或缩短曝光时间</translation>
    </message>
    <message>
        <source>the stars move nearly as fast as the rolling shutter; lower the rate or exposure.line_time_s</source>
        <translation>星像的移动速度接近卷帘快门；请降低角速度或 exposure.line_time_s</translation>
    </message>
    <message>
        <source>smearing so many stars so far</source>
        <translation>为这么多星计算这么长的拖影</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Pixels in a row.</source>
        <translation>每行的像素数。</translation>
    </message>
    <message>
        <source>Rows. 0 makes the sensor square.</source>
        <translation>行数。为 0 时传感器为正方形。</translation>
    </message>
    <message>
        <source>Scale from</source>
        <translation>比例尺依据</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场</translation>
    </message>
    <message>
        <source>Residuals × %1</source>
        <translation>残差 × %1</translation>
    </message>
    <message>
        <source>From the principal point</source>
        <translation>到主点的距离</translation>
    </message>
    <message>
        <source>Outward residual</source>
        <translation>径向残差</translation>
    </message>
    <message>
        <source>Fit the lens, the PSF, the zero point and the noise to a photograph of the sky, or a folder of them.</source>
        <translation>用一张星空照片或一个文件夹的照片拟合镜头、PSF、零点和噪声。</translation>
    </message>
    <message>
        <source>The camera as OpenCV reads it: .yml, .xml or .json.</source>
        <translation>OpenCV 可读的相机文件：.yml、.xml 或 .json。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>标定</translation>
    </message>
    <message>
        <source>Map of residuals</source>
        <translation>残差分布图</translation>
    </message>
    <message>
        <source>Residuals by radius</source>
        <translation>残差随半径</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>焦距</translation>
    </message>
    <message>
        <source>Residual of bright stars</source>
        <translation>亮星残差</translation>
    </message>
    <message>
        <source>Save Calibration…</source>
        <translation>保存标定…</translation>
    </message>
    <message>
        <source>OpenCV calibrations (*.yml *.xml *.json)</source>
        <translation>OpenCV 标定文件 (*.yml *.xml *.json)</translation>
    </message>
    <message>
        <source>What sets the size of a pixel on the sky.</source>
        <translation>由什么决定一个像素在天空中的大小。</translation>
    </message>
    <message>
        <source>From the left edge to the right one, without distortion.</source>
        <translation>从左边缘到右边缘，不计畸变。</translation>
    </message>
    <message>
        <source>Of the lens.</source>
        <translation>镜头的焦距。</translation>
    </message>
    <message>
        <source>Pixel pitch</source>
        <translation>像素间距</translation>
    </message>
    <message>
        <source>From one pixel to the next, after any binning.</source>
        <translation>相邻像素的间距，按像素合并后计。</translation>
    </message>
    <message>
        <source>Radial k1</source>
        <translation>径向 k1</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r². A negative one makes a barrel.</source>
        <translation>OpenCV 中 r² 的系数。为负时产生桶形畸变。</translation>
    </message>
    <message>
        <source>Radial k2</source>
        <translation>径向 k2</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁴.</source>
        <translation>OpenCV 中 r⁴ 的系数。</translation>
    </message>
    <message>
        <source>Tangential p1</source>
        <translation>切向 p1</translation>
    </message>
    <message>
        <source>OpenCV&apos;s first tangential coefficient.</source>
        <translation>OpenCV 的第一个切向系数。</translation>
    </message>
    <message>
        <source>Tangential p2</source>
        <translation>切向 p2</translation>
    </message>
    <message>
        <source>OpenCV&apos;s second tangential coefficient.</source>
        <translation>OpenCV 的第二个切向系数。</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <translation>渐晕</translation>
    </message>
    <message>
        <source>The share of light lost in a corner. The loss grows with the square of the radius.</source>
        <translation>角落处损失的光的比例。损失随半径的平方增大。</translation>
    </message>
    <message>
        <source>PSF</source>
        <translation>点扩散函数</translation>
    </message>
    <message>
        <source>Elliptical Gaussian</source>
        <translation>椭圆高斯</translation>
    </message>
    <message>
        <source>Defocused</source>
        <translation>离焦</translation>
    </message>
    <message>
        <source>Airy</source>
        <translation>艾里斑</translation>
    </message>
    <message>
        <source>From a FITS file</source>
        <translation>来自 FITS 文件</translation>
    </message>
    <message>
        <source>How a star&apos;s light is spread.</source>
        <translation>星光的扩散方式。</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>Of the Gaussian, of an ellipse&apos;s short axis, or of the blur of a defocused disc. FWHM is 2.355 times this.</source>
        <translation>高斯函数、椭圆短轴或离焦圆盘模糊的标准差。半高全宽为其 2.355 倍。</translation>
    </message>
    <message>
        <source>Axis ratio</source>
        <translation>轴比</translation>
    </message>
    <message>
        <source>The long axis over the short one.</source>
        <translation>长轴与短轴之比。</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has a unit that is not read here</source>
        <translation>列“%1”的单位在此无法读取</translation>
    </message>
    <message>
        <source>this row&apos;s numbers must not be negative, nor the second above %1</source>
        <translation>此行的数不能为负，第二个数不能大于 %1</translation>
    </message>
    <message>
        <source>%1 stands twice, with different values; remove one row</source>
        <translation>%1 出现两次且值不同；请删除一行</translation>
    </message>
    <message>
        <source>a curve needs two rows or more, and a value above 0; check that it is the right file</source>
        <translation>曲线至少需要两行和一个大于 0 的值；请检查文件是否正确</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解算结果</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no frame; give its number, or a name like frame_000012.png</source>
        <translation>“%1”未指明帧；请给出帧号，或 frame_000012.png 这样的名称</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Baffle</source>
        <translation>遮光罩</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>功率谱密度</translation>
    </message>
    <message>
        <source>the wavelengths run from %1 to %2 nm, which is no starlight; state their unit in the heading</source>
        <translation>波长范围为 %1 至 %2 nm，不是星光；请在表头注明单位</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>rows without a centroid are left out: %1</source>
        <translation>已略去没有质心的行：%1</translation>
    </message>
    <message>
        <source>frame %1 has been answered before; remove one row</source>
        <translation>第 %1 帧已有答案；请删除一行</translation>
    </message>
    <message>
        <source>Of the long axis: 0 is along a row, and 90 down a column.</source>
        <translation>长轴的角度：0 为沿行，90 为沿列向下。</translation>
    </message>
    <message>
        <source>Disc radius</source>
        <translation>圆盘半径</translation>
    </message>
    <message>
        <source>Of the even disc that a defocused star makes.</source>
        <translation>离焦星像所成均匀圆盘的半径。</translation>
    </message>
    <message>
        <source>First dark ring</source>
        <translation>第一暗环</translation>
    </message>
    <message>
        <source>Its radius: 1.22 times the wavelength and the f-number, over the pixel pitch.</source>
        <translation>其半径：1.22 乘以波长和 F 数，再除以像素间距。</translation>
    </message>
    <message>
        <source>Integrate</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>A real pixel integrates the light on it. The paper samples the light at the pixel&apos;s centre.</source>
        <translation>真实像素对落在其上的光积分。论文则在像素中心对光采样。</translation>
    </message>
    <message>
        <source>Stamp (ROI)</source>
        <translation>星像窗口 (ROI)</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Across the boresight</source>
        <translation>垂直视轴</translation>
    </message>
    <message>
        <source>About the boresight</source>
        <translation>绕视轴</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解算</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>未解算</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>From the boresight</source>
        <translation>与视轴的夹角</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Earth&apos;s limb</source>
        <translation>地球边缘</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>曝光时间</translation>
    </message>
    <message>
        <source>Find a tracker&apos;s attitude error and its share of the sky, by rate and exposure, and when it is blinded.</source>
        <translation>求星敏感器的姿态误差和天区覆盖率随角速度与曝光的变化，以及何时致盲。</translation>
    </message>
    <message>
        <source>The folder for the tables and the plots.</source>
        <translation>存放表格和图的文件夹。</translation>
    </message>
    <message>
        <source>Qualify</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Error by rate</source>
        <translation>误差随角速度</translation>
    </message>
    <message>
        <source>Error by exposure</source>
        <translation>误差随曝光</translation>
    </message>
    <message>
        <source>Blinding along the orbit</source>
        <translation>沿轨道的致盲</translation>
    </message>
    <message>
        <source>Solved by rate</source>
        <translation>解算率随角速度</translation>
    </message>
    <message>
        <source>Solved by exposure</source>
        <translation>解算率随曝光</translation>
    </message>
    <message>
        <source>Error across</source>
        <translation>垂轴误差</translation>
    </message>
    <message>
        <source>Error about</source>
        <translation>绕轴误差</translation>
    </message>
    <message>
        <source>Share solved</source>
        <translation>解算比例</translation>
    </message>
    <message>
        <source>Share blinded</source>
        <translation>致盲比例</translation>
    </message>
    <message>
        <source>Save Qualification…</source>
        <translation>保存评估…</translation>
    </message>
    <message>
        <source>Of each row.</source>
        <translation>每一行的曝光时间。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>The diameter of the entrance pupil.</source>
        <translation>入瞳的直径。</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>透过率</translation>
    </message>
    <message>
        <source>The share of light that reaches the sensor.</source>
        <translation>到达传感器的光的比例。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>量子效率</translation>
    </message>
    <message>
        <source>The quantum efficiency: electrons for each photon.</source>
        <translation>量子效率：每个光子产生的电子数。</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Focal length in pixels</source>
        <translation>以像素计的焦距</translation>
    </message>
    <message>
        <source>OpenCV&apos;s fx.</source>
        <translation>OpenCV 的 fx。</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Pinhole</source>
        <translation>针孔</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>鱼眼</translation>
    </message>
    <message>
        <source>OpenCV&apos;s standard model, or its fisheye, whose radius grows with the angle itself.</source>
        <translation>OpenCV 的标准模型，或其鱼眼模型（半径随角度本身增长）。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>纵横比</translation>
    </message>
    <message>
        <source>OpenCV&apos;s fy over its fx.</source>
        <translation>OpenCV 的 fy 与 fx 之比。</translation>
    </message>
    <message>
        <source>Principal point x</source>
        <translation>主点 x</translation>
    </message>
    <message>
        <source>From the middle of the sensor to the right: OpenCV&apos;s cx less (width − 1)/2.</source>
        <translation>自传感器中心向右：OpenCV 的 cx 减去 (宽度 − 1)/2。</translation>
    </message>
    <message>
        <source>Principal point y</source>
        <translation>主点 y</translation>
    </message>
    <message>
        <source>From the middle of the sensor downward: OpenCV&apos;s cy less (height − 1)/2.</source>
        <translation>自传感器中心向下：OpenCV 的 cy 减去 (高度 − 1)/2。</translation>
    </message>
    <message>
        <source>Radial k3</source>
        <translation>径向 k3</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁶.</source>
        <translation>OpenCV 中 r⁶ 的系数。</translation>
    </message>
    <message>
        <source>Radial k4</source>
        <translation>径向 k4</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r² in the denominator, or a fisheye&apos;s of r⁸.</source>
        <translation>OpenCV 分母中 r² 的系数，或鱼眼模型中 r⁸ 的系数。</translation>
    </message>
    <message>
        <source>Radial k5</source>
        <translation>径向 k5</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁴ in the denominator.</source>
        <translation>OpenCV 分母中 r⁴ 的系数。</translation>
    </message>
    <message>
        <source>Radial k6</source>
        <translation>径向 k6</translation>
    </message>
    <message>
        <source>OpenCV&apos;s coefficient of r⁶ in the denominator.</source>
        <translation>OpenCV 分母中 r⁶ 的系数。</translation>
    </message>
    <message>
        <source>Moffat, with wings</source>
        <translation>Moffat（带翼）</translation>
    </message>
    <message>
        <source>Moffat&apos;s beta</source>
        <translation>Moffat β</translation>
    </message>
    <message>
        <source>The wings fall as the radius to minus twice this power.</source>
        <translation>翼部按半径的负二倍此值次幂衰减。</translation>
    </message>
    <message>
        <source>Radial blur</source>
        <translation>径向模糊</translation>
    </message>
    <message>
        <source>The sigma of a further blur in a corner, along the line to the middle. It grows with the square of the radius.</source>
        <translation>角落处沿指向中心方向的附加模糊的 σ。它随半径的平方增长。</translation>
    </message>
    <message>
        <source>Tangential blur</source>
        <translation>切向模糊</translation>
    </message>
    <message>
        <source>The same across that line. Equal blurs are a curved field, and unequal ones astigmatism.</source>
        <translation>垂直于该方向的同一量。两者相等为场曲，不等为像散。</translation>
    </message>
    <message>
        <source>Photons from a star of magnitude 0. The default is for 400 to 800 nm.</source>
        <translation>0 等星的光子数。默认值对应 400 至 800 nm。</translation>
    </message>
    <message>
        <source>The V band</source>
        <translation>V 波段</translation>
    </message>
    <message>
        <source>An even band</source>
        <translation>平坦波段</translation>
    </message>
    <message>
        <source>Which colours the camera sees. Outside V, a star&apos;s B−V changes its electrons; the zero point holds for a B−V of 0.</source>
        <translation>相机看到哪些颜色。在 V 波段之外，恒星的 B−V 会改变其电子数；零点对应 B−V 为 0。</translation>
    </message>
    <message>
        <source>Band from</source>
        <translation>波段起点</translation>
    </message>
    <message>
        <source>Its shortest wavelength.</source>
        <translation>其最短波长。</translation>
    </message>
    <message>
        <source>Band to</source>
        <translation>波段终点</translation>
    </message>
    <message>
        <source>Its longest wavelength.</source>
        <translation>其最长波长。</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>滤色片</translation>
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
        <translation>拜耳阵列，从左上角像素起命名。此时效率为四个像素的平均值。</translation>
    </message>
    <message>
        <source>Rolling shutter</source>
        <translation>卷帘快门</translation>
    </message>
    <message>
        <source>From one row&apos;s start to the next one&apos;s. 0 is a global shutter.</source>
        <translation>相邻两行开始曝光的时间差。0 为全局快门。</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Without it the picture holds mean electrons from stars alone: no background, defects, noise or saturation.</source>
        <translation>关闭时，图像只含恒星产生的平均电子数：没有背景、缺陷、噪声和饱和。</translation>
    </message>
    <message>
        <source>Of the noise, cosmic rays, false stars and random attitudes.</source>
        <translation>用于噪声、宇宙线、伪星和随机姿态。</translation>
    </message>
    <message>
        <source>Read noise</source>
        <translation>读出噪声</translation>
    </message>
    <message>
        <source>Its standard deviation.</source>
        <translation>读出噪声的标准差。</translation>
    </message>
    <message>
        <source>Dark current</source>
        <translation>暗电流</translation>
    </message>
    <message>
        <source>In each pixel, before any warming.</source>
        <translation>每个像素的值，未计温升。</translation>
    </message>
    <message>
        <source>Warming</source>
        <translation>温升</translation>
    </message>
    <message>
        <source>How much warmer the sensor is than when its dark current and hot pixels were measured.</source>
        <translation>传感器比测量其暗电流和热像素时高出的温度。</translation>
    </message>
    <message>
        <source>Doubling step</source>
        <translation>倍增温差</translation>
    </message>
    <message>
        <source>The warming that doubles those currents.</source>
        <translation>使这些电流加倍的温升。</translation>
    </message>
    <message>
        <source>Full well</source>
        <translation>满阱容量</translation>
    </message>
    <message>
        <source>The most charge that a pixel holds.</source>
        <translation>一个像素最多容纳的电荷。</translation>
    </message>
    <message>
        <source>Blooming</source>
        <translation>电荷溢出</translation>
    </message>
    <message>
        <source>Charge beyond the full well flows up and down its column, as in a CCD.</source>
        <translation>超过满阱的电荷沿所在列上下流动，如同 CCD。</translation>
    </message>
    <message>
        <source>Digital numbers for each electron: K of EMVA 1288.</source>
        <translation>每个电子对应的数字量：即 EMVA 1288 中的 K。</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>黑电平</translation>
    </message>
    <message>
        <source>Added to every pixel.</source>
        <translation>加到每个像素上。</translation>
    </message>
    <message>
        <source>Bit depth</source>
        <translation>位深</translation>
    </message>
    <message>
        <source>Of the converter.</source>
        <translation>模数转换器的位数。</translation>
    </message>
    <message>
        <source>Gain pattern</source>
        <translation>增益非均匀性</translation>
    </message>
    <message>
        <source>PRNU: the standard deviation of the pixels&apos; sensitivity, as a share.</source>
        <translation>PRNU：各像素灵敏度的相对标准差。</translation>
    </message>
    <message>
        <source>Offset pattern</source>
        <translation>偏置非均匀性</translation>
    </message>
    <message>
        <source>DSNU: the standard deviation of the pixels&apos; dark level.</source>
        <translation>DSNU：各像素暗电平的标准差。</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <translation>热像素</translation>
    </message>
    <message>
        <source>How many the sensor has. They stay in place from frame to frame.</source>
        <translation>传感器上热像素的个数。其位置在各帧中保持不变。</translation>
    </message>
    <message>
        <source>Their current</source>
        <translation>热像素电流</translation>
    </message>
    <message>
        <source>The mean of an exponential distribution.</source>
        <translation>指数分布的均值。</translation>
    </message>
    <message>
        <source>Cosmic rays</source>
        <translation>宇宙线</translation>
    </message>
    <message>
        <source>The mean rate of hits on the whole sensor.</source>
        <translation>整个传感器上的平均击中率。</translation>
    </message>
    <message>
        <source>Pattern seed</source>
        <translation>固定图案种子</translation>
    </message>
    <message>
        <source>Stands for one sensor: it fixes both patterns and the hot pixels.</source>
        <translation>代表某一个传感器：它决定两种非均匀性图案和热像素。</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>星表</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>A star catalogue in any known layout. Without one, the built-in Tycho-2 stars to V 10.</source>
        <translation>任一已知格式的星表。未指定时使用内置的 Tycho-2 恒星（至 V 10）。</translation>
    </message>
    <message>
        <source>A real frame as PNG, TIFF, JPEG or FITS, or a folder of them, to solve, to calibrate with, or to blink against.</source>
        <translation>PNG、TIFF、JPEG 或 FITS 格式的真实图像或其文件夹，用于解算、标定或闪视比较。</translation>
    </message>
    <message>
        <source>Attitude file</source>
        <translation>姿态文件</translation>
    </message>
    <message>
        <source>A CCSDS AEM file, an STK attitude file, a SPICE CK, or a table with the columns time_s, qx, qy, qz and qw.</source>
        <translation>CCSDS AEM 文件、STK 姿态文件、SPICE CK，或含 time_s、qx、qy、qz 和 qw 列的表。</translation>
    </message>
    <message>
        <source>Clock kernel</source>
        <translation>时钟内核</translation>
    </message>
    <message>
        <source>For a SPICE CK: the text kernel of the spacecraft&apos;s clock (SCLK).</source>
        <translation>用于 SPICE CK：星上时钟的文本内核（SCLK）。</translation>
    </message>
    <message>
        <source>SPICE ID</source>
        <translation>SPICE 编号</translation>
    </message>
    <message>
        <source>For a SPICE CK that holds several structures: the one that carries the camera.</source>
        <translation>用于含多个结构的 SPICE CK：安装相机的那个结构。</translation>
    </message>
    <message>
        <source>PSF file</source>
        <translation>PSF 文件</translation>
    </message>
    <message>
        <source>Camera file</source>
        <translation>相机文件</translation>
    </message>
    <message>
        <source>A calibration of OpenCV or ROS, as YAML, XML or JSON. It sets the camera&apos;s size, scale and distortion.</source>
        <translation>OpenCV 或 ROS 的标定文件，格式为 YAML、XML 或 JSON。它设定相机的尺寸、比例尺和畸变。</translation>
    </message>
    <message>
        <source>Orbit file</source>
        <translation>轨道文件</translation>
    </message>
    <message>
        <source>Baffle file</source>
        <translation>遮光罩文件</translation>
    </message>
    <message>
        <source>A table of angle_deg off the boresight, and attenuation: the share of the light on the aperture that is strewn over the sensor.</source>
        <translation>含 angle_deg（偏离视轴的角度）和 attenuation（入瞳光中散射到传感器上的比例）的表。</translation>
    </message>
    <message>
        <source>Jitter file</source>
        <translation>抖动文件</translation>
    </message>
    <message>
        <source>A table of frequency_hz and psd_arcsec2_hz: the one-sided spectrum of the jitter about each axis.</source>
        <translation>含 frequency_hz 和 psd_arcsec2_hz 的表：绕各轴抖动的单边谱。</translation>
    </message>
    <message>
        <source>Response file</source>
        <translation>响应文件</translation>
    </message>
    <message>
        <source>A table of wavelength_nm and response. Only the curve&apos;s shape counts.</source>
        <translation>含 wavelength_nm 和 response 的表。只有曲线形状起作用。</translation>
    </message>
    <message>
        <source>A table of x_px, y_px and flux, which is solved in place of a picture.</source>
        <translation>含 x_px、y_px 和 flux 的表，代替图像进行解算。</translation>
    </message>
    <message>
        <source>Another program&apos;s attitudes for the frames of this sequence, which qualify scores in place of Skybeam&apos;s solver.</source>
        <translation>另一程序对此序列各帧求出的姿态，qualify 对其评分而不使用 Skybeam 的解算器。</translation>
    </message>
    <message>
        <source>Mirror the photograph</source>
        <translation>镜像照片</translation>
    </message>
    <message>
        <source>Swaps its left and right when it is read.</source>
        <translation>读取时左右互换。</translation>
    </message>
    <message>
        <source>Unit of RA</source>
        <translation>赤经单位</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时</translation>
    </message>
    <message>
        <source>Catalogue epoch</source>
        <translation>星表历元</translation>
    </message>
    <message>
        <source>RA column</source>
        <translation>赤经列</translation>
    </message>
    <message>
        <source>Dec column</source>
        <translation>赤纬列</translation>
    </message>
    <message>
        <source>Magnitude column</source>
        <translation>星等列</translation>
    </message>
    <message>
        <source>Baffle&apos;s columns</source>
        <translation>遮光罩表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like angle=1 [deg], attenuation=2.</source>
        <translation>表头未说明时：按名称或序号指定任意列，如 angle=1 [deg], attenuation=2。</translation>
    </message>
    <message>
        <source>Jitter&apos;s columns</source>
        <translation>抖动表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frequency=1, psd=2.</source>
        <translation>表头未说明时：按名称或序号指定任意列，如 frequency=1, psd=2。</translation>
    </message>
    <message>
        <source>Response&apos;s columns</source>
        <translation>响应表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like wavelength=1 [nm], response=2.</source>
        <translation>表头未说明时：按名称或序号指定任意列，如 wavelength=1 [nm], response=2。</translation>
    </message>
    <message>
        <source>Centroids&apos; columns</source>
        <translation>质心表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like x=1, y=2, flux=3.</source>
        <translation>表头未说明时：按名称或序号指定任意列，如 x=1, y=2, flux=3。</translation>
    </message>
    <message>
        <source>Answers&apos; columns</source>
        <translation>答案表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frame=1, ra=2, dec=3, roll=4.</source>
        <translation>表头未说明时：按名称或序号指定任意列，如 frame=1, ra=2, dec=3, roll=4。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Star tracker</source>
        <translation>星敏感器</translation>
    </message>
    <message>
        <source>CubeSat</source>
        <translation>立方星</translation>
    </message>
    <message>
        <source>Ground IMX265</source>
        <translation>地基 IMX265</translation>
    </message>
    <message>
        <source>Starting values for the camera, the PSF, the exposure, the sky&apos;s background and the sensor.</source>
        <translation>相机、PSF、曝光、天空背景和传感器的初始值。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>How many frames a sequence has.</source>
        <translation>序列的帧数。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one frame&apos;s start to the next one&apos;s.</source>
        <translation>相邻两帧开始时刻的间隔。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>The first frame&apos;s start, from the given attitude or from an attitude file&apos;s first sample.</source>
        <translation>第一帧的开始时刻，从给定姿态的时刻或姿态文件的第一个样本算起。</translation>
    </message>
    <message>
        <source>Frame shown</source>
        <translation>显示的帧</translation>
    </message>
    <message>
        <source>Which frame of the sequence a single picture is, counting from 0.</source>
        <translation>单幅图像是序列中的第几帧，从 0 计数。</translation>
    </message>
    <message>
        <source>Frame&apos;s number</source>
        <translation>帧编号</translation>
    </message>
    <message>
        <source>Numbers a frame that is made alone. It gets the time and the noise of that frame of a sequence, but an attitude that you give holds at its own start.</source>
        <translation>为单独生成的帧编号。它采用序列中该帧的时间和噪声，但给定的姿态在其自身起始时刻成立。</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Adaptive (lookup table)</source>
        <translation>自适应（查找表）</translation>
    </message>
    <message>
        <source>Sequential is the plain reference, star-centric works out each stamp, and adaptive looks it up in a table.</source>
        <translation>“顺序”是朴素的参考实现，“以星为中心”逐个计算星像窗口，“自适应”则查表获得。</translation>
    </message>
    <message>
        <source>Written files</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Write a table of the stars beside a single frame. A sequence always has them.</source>
        <translation>在单帧旁写出恒星表。序列总是带有此表。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>FITS</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Of a sequence&apos;s frames, and of a single frame whose name ends in no known extension.</source>
        <translation>用于序列的各帧，以及文件名不以已知扩展名结尾的单帧。</translation>
    </message>
    <message>
        <source>Of the body&apos;s quaternion, which is scaled to unit length.</source>
        <translation>本体四元数的分量，该四元数会被归一化。</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>给定方式</translation>
    </message>
    <message>
        <source>RA, Dec, roll</source>
        <translation>赤经、赤纬、滚转角</translation>
    </message>
    <message>
        <source>A star&apos;s name</source>
        <translation>恒星名称</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>四元数</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Where the camera&apos;s attitude comes from.</source>
        <translation>相机姿态的来源。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>The name or identifier of the star on the boresight.</source>
        <translation>视轴上恒星的名称或编号。</translation>
    </message>
    <message>
        <source>Of the boresight, in ICRS.</source>
        <translation>视轴在 ICRS 中的坐标。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转角</translation>
    </message>
    <message>
        <source>The position angle of the picture&apos;s up, from north through east.</source>
        <translation>图像上方的位置角，从北向东量起。</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>第一个数</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>第二个数</translation>
    </message>
    <message>
        <source>Third number</source>
        <translation>第三个数</translation>
    </message>
    <message>
        <source>Fourth number</source>
        <translation>第四个数</translation>
    </message>
    <message>
        <source>Of the quaternion that converts body components to camera components. It applies to quaternions, attitude files, nadir and Sun pointing, and rates about the body&apos;s axes.</source>
        <translation>把本体分量转换为相机分量的四元数的分量。它适用于四元数、姿态文件、对地和对日定向，以及绕本体轴的角速度。</translation>
    </message>
    <message>
        <source>Nadir pointing</source>
        <translation>对地定向</translation>
    </message>
    <message>
        <source>Sun pointing</source>
        <translation>对日定向</translation>
    </message>
    <message>
        <source>Scalar part</source>
        <translation>标量部分</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>在后</translation>
    </message>
    <message>
        <source>First</source>
        <translation>在前</translation>
    </message>
    <message>
        <source>Where the scalar stands among the four numbers. A file that says so itself is believed.</source>
        <translation>标量在四个数中的位置。文件若已注明，则以文件为准。</translation>
    </message>
    <message>
        <source>Converts</source>
        <translation>转换方向</translation>
    </message>
    <message>
        <source>ICRS to body</source>
        <translation>ICRS 到本体</translation>
    </message>
    <message>
        <source>Body to ICRS</source>
        <translation>本体到 ICRS</translation>
    </message>
    <message>
        <source>Mounting x</source>
        <translation>安装四元数 x</translation>
    </message>
    <message>
        <source>Mounting y</source>
        <translation>安装四元数 y</translation>
    </message>
    <message>
        <source>Mounting z</source>
        <translation>安装四元数 z</translation>
    </message>
    <message>
        <source>Mounting w</source>
        <translation>安装四元数 w</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Rate about x</source>
        <translation>绕 x 角速度</translation>
    </message>
    <message>
        <source>About the camera&apos;s axis to the right. An attitude file has its own rates.</source>
        <translation>绕相机指向右方的轴。姿态文件自带角速度。</translation>
    </message>
    <message>
        <source>Rate about y</source>
        <translation>绕 y 角速度</translation>
    </message>
    <message>
        <source>About the camera&apos;s axis down the picture. An attitude file has its own rates.</source>
        <translation>绕相机指向图像下方的轴。姿态文件自带角速度。</translation>
    </message>
    <message>
        <source>Rate about z</source>
        <translation>绕 z 角速度</translation>
    </message>
    <message>
        <source>About the boresight. An attitude file has its own rates.</source>
        <translation>绕视轴。姿态文件自带角速度。</translation>
    </message>
    <message>
        <source>Axes of the rates</source>
        <translation>角速度参考轴</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>本体</translation>
    </message>
    <message>
        <source>Rates about the body&apos;s axes reach the camera through the mounting.</source>
        <translation>绕本体轴的角速度经安装四元数转换到相机。</translation>
    </message>
    <message>
        <source>The root mean square of the shaking about each axis. A jitter file takes its place.</source>
        <translation>绕各轴抖动的均方根。抖动文件会取代它。</translation>
    </message>
    <message>
        <source>Its bandwidth</source>
        <translation>其带宽</translation>
    </message>
    <message>
        <source>The spectrum of the jitter is even up to this frequency.</source>
        <translation>抖动谱在此频率以下是平坦的。</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度 x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度 y</translation>
    </message>
    <message>
        <source>Velocity z</source>
        <translation>速度 z</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>历元</translation>
    </message>
    <message>
        <source>Faintest star</source>
        <translation>极限星等</translation>
    </message>
    <message>
        <source>Fainter stars are left out.</source>
        <translation>更暗的星会被略去。</translation>
    </message>
    <message>
        <source>Statistical stars</source>
        <translation>统计恒星</translation>
    </message>
    <message>
        <source>Beyond the end of the built-in catalogue, adds made-up stars as dense as the real ones, as far as the camera sees them.</source>
        <translation>在内置星表的极限之外，按真实密度添加虚构恒星，直到相机的探测极限。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The even glow of the sky. Zodiacal light is about 22.</source>
        <translation>天空的均匀辉光。黄道光约为 22。</translation>
    </message>
    <message>
        <source>Stray light</source>
        <translation>杂散光</translation>
    </message>
    <message>
        <source>In each pixel at the middle of the picture.</source>
        <translation>图像中心处每个像素的值。</translation>
    </message>
    <message>
        <source>Its gradient</source>
        <translation>杂散光梯度</translation>
    </message>
    <message>
        <source>The share by which stray light grows over half the width of the picture.</source>
        <translation>杂散光在半个图像宽度上增大的比例。</translation>
    </message>
    <message>
        <source>Its direction</source>
        <translation>杂散光方向</translation>
    </message>
    <message>
        <source>Towards which stray light grows: 0 is to the right, and 90 down.</source>
        <translation>杂散光增大的方向：0 为向右，90 为向下。</translation>
    </message>
    <message>
        <source>False stars</source>
        <translation>伪星</translation>
    </message>
    <message>
        <source>Points of light at random places in each frame.</source>
        <translation>每帧中位置随机的光点。</translation>
    </message>
    <message>
        <source>Their magnitude</source>
        <translation>伪星星等</translation>
    </message>
    <message>
        <source>False stars lie within one magnitude of this.</source>
        <translation>伪星的星等与此值相差不超过一等。</translation>
    </message>
    <message>
        <source>%1 cosmic rays would hit one frame; lower sensor.cosmic_rays_per_s</source>
        <translation>将有 %1 条宇宙线击中同一帧；请降低 sensor.cosmic_rays_per_s</translation>
    </message>
    <message>
        <source>a PSF&apos;s pixels must be finite and add up to more than 0; choose another image</source>
        <translation>PSF 的像素必须为有限值，且总和大于 0；请另选图像</translation>
    </message>
    <message>
        <source>both a field of view and a focal length or pitch are given; leave one out</source>
        <translation>同时给出了视场与焦距或像素间距；请去掉其一</translation>
    </message>
    <message>
        <source>the attitude is given in more than one way; keep RA and Dec, a star, a quaternion or a file</source>
        <translation>姿态以多种方式给出；请在赤经赤纬、恒星、四元数和文件中只保留一种</translation>
    </message>
    <message>
        <source>centroids are rows of x, y and perhaps a flux; these have %1 columns</source>
        <translation>质心的每行应为 x、y 及可选的流量；这些数据有 %1 列</translation>
    </message>
    <message>
        <source>the clock kernel and the SPICE ID are not used until the attitude file is a CK</source>
        <translation>姿态文件为 CK 时才使用时钟内核和 SPICE 编号</translation>
    </message>
    <message>
        <source>the quaternion attitude.mounting_x, y, z and w is zero; for none, give 0 0 0 1</source>
        <translation>四元数 attitude.mounting_x、y、z 和 w 为零；若无安装转动，请给出 0 0 0 1</translation>
    </message>
    <message>
        <source>the quaternion attitude.q1 to q4 is zero; give one of length 1</source>
        <translation>四元数 attitude.q1 至 q4 为零；请给出模为 1 的四元数</translation>
    </message>
    <message>
        <source>the attitude is to come from a file; name one as input.attitude_file (--attitude-file)</source>
        <translation>姿态须来自文件；请用 input.attitude_file（--attitude-file）指定</translation>
    </message>
    <message>
        <source>the attitude changes its rate over %1 times within one exposure; shorten the exposure, or lower the jitter&apos;s frequencies</source>
        <translation>一次曝光内姿态角速度变化超过 %1 次；请缩短曝光或降低抖动频率</translation>
    </message>
    <message>
        <source>PNG figure (*.png)</source>
        <translation>PNG 插图 (*.png)</translation>
    </message>
    <message>
        <source>SVG figure (*.svg)</source>
        <translation>SVG 插图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF figure (*.pdf)</source>
        <translation>PDF 插图 (*.pdf)</translation>
    </message>
    <message>
        <source>%1, difference</source>
        <translation>%1，差值</translation>
    </message>
    <message>
        <source>Pinned. Now change a parameter.</source>
        <translation>已固定。现在请更改一个参数。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Pinned, interpolated from another grid</source>
        <translation>已固定，由另一网格插值而得</translation>
    </message>
    <message>
        <source>Pinned, with its own axes</source>
        <translation>已固定，使用其自身的坐标轴</translation>
    </message>
    <message>
        <source>Present minus pinned, interpolated from another grid</source>
        <translation>当前结果减固定结果，由另一网格插值而得</translation>
    </message>
    <message>
        <source>Cannot subtract: the pinned result has other axes.</source>
        <translation>无法相减：固定结果的坐标轴不同。</translation>
    </message>
    <message>
        <source>Cannot subtract: the pinned result holds another quantity.</source>
        <translation>无法相减：固定结果是另一个物理量。</translation>
    </message>
    <message>
        <source>Cannot subtract: the two results do not overlap.</source>
        <translation>无法相减：两个结果没有重叠。</translation>
    </message>
    <message>
        <source>Cannot subtract: there is not enough memory.</source>
        <translation>无法相减：内存不足。</translation>
    </message>
    <message>
        <source>Present minus pinned</source>
        <translation>当前结果减固定结果</translation>
    </message>
    <message>
        <source>The two are equal.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>the screen is not drawn by %1</source>
        <translation>屏幕不是由 %1 绘制的</translation>
    </message>
    <message>
        <source>%1; curves without a partner are left out</source>
        <translation>%1；没有对应项的曲线已略去</translation>
    </message>
    <message>
        <source>The pinned curves have other axes, and are not shown.</source>
        <translation>固定曲线的坐标轴不同，未予显示。</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1，已固定</translation>
    </message>
    <message>
        <source>Cannot subtract: the two have no points in common.</source>
        <translation>无法相减：两者没有共同的点。</translation>
    </message>
    <message>
        <source>the view &apos;%1&apos; shows nothing to export</source>
        <translation>视图“%1”没有可导出的内容</translation>
    </message>
    <message>
        <source>this view cannot be exported in that format; end the name with one of %1</source>
        <translation>此视图无法以该格式导出；文件名请以 %1 之一结尾</translation>
    </message>
    <message>
        <source>Figure width</source>
        <translation>插图宽度</translation>
    </message>
    <message>
        <source>The width of exported figures. Their type is 9 points at any width.</source>
        <translation>导出的插图的宽度。无论宽度如何，字号均为 9 磅。</translation>
    </message>
    <message>
        <source>Title in figures</source>
        <translation>插图带标题</translation>
    </message>
    <message>
        <source>Whether exported figures carry the view&apos;s title.</source>
        <translation>导出的插图是否带有视图的标题。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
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
        <translation>发散型</translation>
    </message>
    <message>
        <source>Negative grey</source>
        <translation>反相灰度</translation>
    </message>
    <message>
        <source>Blue, white and red</source>
        <translation>蓝白红</translation>
    </message>
    <message>
        <source>The colours from the lower limit to the upper.</source>
        <translation>从下限到上限的颜色。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>反双曲正弦</translation>
    </message>
    <message>
        <source>All but linear give faint values more of the colours.</source>
        <translation>除线性外，其余方式都会把更多颜色分给较弱的值。</translation>
    </message>
    <message>
        <source>Lower percentile</source>
        <translation>下百分位数</translation>
    </message>
    <message>
        <source>This share of the pixels lies below the lower limit.</source>
        <translation>此比例的像素低于下限。</translation>
    </message>
    <message>
        <source>Upper percentile</source>
        <translation>上百分位数</translation>
    </message>
    <message>
        <source>This share of the pixels lies below the upper limit.</source>
        <translation>此比例的像素低于上限。</translation>
    </message>
    <message>
        <source>Two given values take the place of the percentiles.</source>
        <translation>用两个给定值代替百分位数。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The value at the bottom of the colour bar.</source>
        <translation>色标底端的值。</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The value at the top of the colour bar.</source>
        <translation>色标顶端的值。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The magnification; 1 shows everything.</source>
        <translation>放大倍数；1 为显示全部。</translation>
    </message>
    <message>
        <source>Centre from the left</source>
        <translation>中心距左侧</translation>
    </message>
    <message>
        <source>The middle of the zoomed part, as a share of the picture&apos;s width.</source>
        <translation>放大部分的中心，以占图像宽度的比例表示。</translation>
    </message>
    <message>
        <source>Centre from the top</source>
        <translation>中心距顶部</translation>
    </message>
    <message>
        <source>The middle of the zoomed part, as a share of the picture&apos;s height.</source>
        <translation>放大部分的中心，以占图像高度的比例表示。</translation>
    </message>
    <message>
        <source>Square pixels</source>
        <translation>正方形像素</translation>
    </message>
    <message>
        <source>Keeps the picture&apos;s own shape, where it would otherwise fill the view.</source>
        <translation>保持图像自身的形状，否则图像会填满视图。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Draws the values along the row and the column under the pointer.</source>
        <translation>绘制指针所在行和列上的值。</translation>
    </message>
    <message>
        <source>The regions on the picture, in the words of DS9.</source>
        <translation>图像上的区域，以 DS9 写法表示。</translation>
    </message>
    <message>
        <source>Draws lines of equal value.</source>
        <translation>绘制等值线。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The name of another view, whose contours are drawn in place of this one&apos;s.</source>
        <translation>另一视图的名称，将绘制它的等值线而非本视图的。</translation>
    </message>
    <message>
        <source>A logarithmic axis leaves out points that are not positive.</source>
        <translation>对数轴会略去非正值的点。</translation>
    </message>
    <message>
        <source>The value at this edge of the plot, in the axis&apos;s unit.</source>
        <translation>曲线图此边缘处的值，单位同坐标轴。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Zoomed</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>The plot keeps the four given edges, whatever the curves do.</source>
        <translation>无论曲线如何变化，曲线图都保持给定的四条边界。</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边界</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边界</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边界</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边界</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the scene about its upright axis, counter-clockwise from above.</source>
        <translation>绕竖直轴旋转场景，俯视为逆时针。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Tilts the top of the scene towards the viewer.</source>
        <translation>使场景顶部向观察者倾斜。</translation>
    </message>
    <message>
        <source>Shift to the right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Moves the scene across the view, in units of its radius.</source>
        <translation>在视图中平移场景，以其半径为单位。</translation>
    </message>
    <message>
        <source>Shift upwards</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Range: %1 %2</source>
        <translation>范围：%1 %2</translation>
    </message>
    <message>
        <source>Drag sideways or use the arrow keys; Shift makes the steps finer.</source>
        <translation>左右拖动或使用方向键；按住 Shift 可减小步长。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the card %1 takes coordinates from a table, which is not read; resample the image onto a plain projection</source>
        <translation>卡片 %1 从表中取坐标，而该表不被读取；请将图像重采样到普通投影</translation>
    </message>
    <message>
        <source>the card %1 holds &apos;%2&apos;, which is no number; correct the header</source>
        <translation>卡片 %1 的内容 &apos;%2&apos; 不是数字；请修正文件头</translation>
    </message>
    <message>
        <source>the world coordinates in the header cannot be used (%1); correct its cards</source>
        <translation>文件头中的世界坐标无法使用（%1）；请修正其卡片</translation>
    </message>
    <message>
        <source>the header names a projection but gives no scale; add CDELT1 and CDELT2</source>
        <translation>文件头给出了投影但没有比例尺；请添加 CDELT1 和 CDELT2</translation>
    </message>
    <message>
        <source>coordinates of CTYPE &apos;%1&apos;, RADESYS &apos;%2&apos; and EQUINOX %3 are not read; convert them to ICRS</source>
        <translation>不读取 CTYPE 为 &apos;%1&apos;、RADESYS 为 &apos;%2&apos;、EQUINOX 为 %3 的坐标；请转换到 ICRS</translation>
    </message>
    <message>
        <source>the results of a run are cut off or damaged; copy this file again</source>
        <translation>某次运行的结果被截断或已损坏；请重新复制此文件</translation>
    </message>
    <message>
        <source>this file holds the project&apos;s runs, scans and pins, and is missing; copy it along with the project</source>
        <translation>此文件保存项目的运行记录、扫描和固定结果，但已缺失；请将它与项目一起复制</translation>
    </message>
    <message>
        <source>a newer version has written these results; update Skybeam</source>
        <translation>这些结果由更新的版本写入；请更新 Skybeam</translation>
    </message>
    <message>
        <source>the project&apos;s runs, scans and pins are cut off or damaged; copy this file again</source>
        <translation>项目的运行记录、扫描和固定结果被截断或已损坏；请重新复制此文件</translation>
    </message>
    <message>
        <source>this result is older than the parameters, so its record would be wrong; mend or undo the last change, and let the job finish</source>
        <translation>此结果早于当前参数，其记录将不正确；请修正或撤销上一次更改，并等待任务完成</translation>
    </message>
    <message>
        <source>List of frames</source>
        <translation>帧列表</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Noise (sdev)</source>
        <translation>噪声 (sdev)</translation>
    </message>
    <message>
        <source>Point-spread function</source>
        <translation>点扩散函数</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; cannot be read; write it like 2002-02-06T02:03:25</source>
        <translation>无法读取时间 &apos;%1&apos;；请写成 2002-02-06T02:03:25 的形式</translation>
    </message>
    <message>
        <source>Tables&apos; columns</source>
        <translation>表格的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like time=1 [MJD], flux=4, flux_error=5.</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 time=1 [MJD], flux=4, flux_error=5。</translation>
    </message>
    <message>
        <source>Spectra&apos;s columns</source>
        <translation>频谱的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, like frequency=1, oc=4.</source>
        <translation>表头未说明时：按名称或编号指定任意列，如 frequency=1, oc=4。</translation>
    </message>
    <message>
        <source>List&apos;s columns</source>
        <translation>列表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like file=1, time=2 [MJD], row=5.</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 file=1, time=2 [MJD], row=5。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>波谱</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Height profile</source>
        <translation>高度轮廓</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>磁场</translation>
    </message>
    <message>
        <source>Reflectivity</source>
        <translation>反射率</translation>
    </message>
    <message>
        <source>Harmonic</source>
        <translation>谐波</translation>
    </message>
    <message>
        <source>%1 follows %2; these values must rise throughout, or fall throughout</source>
        <translation>%1 出现在 %2 之后；这些值必须始终递增或始终递减</translation>
    </message>
    <message>
        <source>a number of this row is too large; mend it</source>
        <translation>此行中有数值过大；请修正</translation>
    </message>
    <message>
        <source>a spectrum&apos;s energies or wavelengths must be above 0</source>
        <translation>光谱的能量或波长必须大于 0</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit</source>
        <translation>列 &apos;%1&apos; 未注明单位</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; may be per nm or per eV, and must say which, like [1/nm]</source>
        <translation>列 &apos;%1&apos; 可能是每 nm 或每 eV，必须注明，例如 [1/nm]</translation>
    </message>
    <message>
        <source>the columns state no units, and in the system&apos;s own the profile is %1 m long with an rms slope of %2 rad</source>
        <translation>各列未注明单位，按系统的单位计，轮廓长 %1 m，均方根斜率为 %2 rad</translation>
    </message>
    <message>
        <source>the file has %1 lines of numbers; at least %2 are needed</source>
        <translation>文件有 %1 行数字；至少需要 %2 行</translation>
    </message>
    <message>
        <source>the first two of %1 columns without headings are read; %2 chooses others</source>
        <translation>没有表头的 %1 列中读取前两列；可用 %2 选择其他列</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a point; type two numbers for each, with commas between the points</source>
        <translation>“%1”不是一个点；请为每个点输入两个数，点之间用逗号分隔</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has fewer than three points; add more</source>
        <translation>“%1”少于三个点；请再添加</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>观测时段</translation>
    </message>
    <message>
        <source>Distance from the Sun</source>
        <translation>日心距</translation>
    </message>
    <message>
        <source>Distance from the observer</source>
        <translation>到观测者的距离</translation>
    </message>
    <message>
        <source>Lightcurve</source>
        <translation>光变曲线</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>Magnitude&apos;s error</source>
        <translation>星等误差</translation>
    </message>
    <message>
        <source>Flux&apos;s error</source>
        <translation>流量误差</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; is no Julian date of recent centuries, and its column does not say what it counts from</source>
        <translation>时间 &apos;%1&apos; 不是近几个世纪的儒略日，该列也未说明起算点</translation>
    </message>
    <message>
        <source>the distances must be in AU</source>
        <translation>距离必须以 AU 为单位</translation>
    </message>
    <message>
        <source>the second column has no heading and its values average %1, so it may hold fluxes (flux=2, flux_error=3) or magnitudes (mag=2)</source>
        <translation>第二列没有标题，其平均值为 %1，因此可能是流量（flux=2, flux_error=3），也可能是星等（mag=2）</translation>
    </message>
    <message>
        <source>the second column has no heading, and is read as magnitudes; if it holds fluxes, set %1 to &quot;flux=2, flux_error=3&quot;</source>
        <translation>第二列没有标题，按星等读取；如果是流量，请把 %1 设为 &quot;flux=2, flux_error=3&quot;</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; may hold fluxes or magnitudes</source>
        <translation>列 &apos;%1&apos; 可能是流量，也可能是星等</translation>
    </message>
    <message>
        <source>the second column has no heading and holds %1, which is no magnitude, so it may hold fluxes (flux=2, flux_error=3)</source>
        <translation>第二列没有标题且含有 %1，这不是星等，因此可能是流量（flux=2, flux_error=3）</translation>
    </message>
    <message>
        <source>the rows are of both &apos;%1&apos; and &apos;%2&apos;, and a lightcurve is of one object</source>
        <translation>各行分属 &apos;%1&apos; 和 &apos;%2&apos;，而一条光变曲线只能属于一个天体</translation>
    </message>
    <message>
        <source>the survey&apos;s magnitudes follow the distances, so they have been reduced to 1 AU</source>
        <translation>巡天星等随距离变化，因此已归算到 1 AU</translation>
    </message>
    <message>
        <source>Spectrum&apos;s columns</source>
        <translation>光谱表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like energy=1 [keV], flux=3 [1/0.1%bw].</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 energy=1 [keV], flux=3 [1/0.1%bw]。</translation>
    </message>
    <message>
        <source>Field&apos;s columns</source>
        <translation>磁场表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], field=3 [T].</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 position=1 [mm], field=3 [T]。</translation>
    </message>
    <message>
        <source>SHADOW&apos;s map, or a table of y and heights or slopes. Lengths without a unit are in the files&apos; own.</source>
        <translation>SHADOW 的高度图，或由 y 与高度或斜率组成的表。未注明单位的长度使用文件的长度单位。</translation>
    </message>
    <message>
        <source>Profile&apos;s columns</source>
        <translation>轮廓表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], slope=2 [urad].</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 position=1 [mm], slope=2 [urad]。</translation>
    </message>
    <message>
        <source>Ruling&apos;s columns</source>
        <translation>刻线表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: the columns by name or number, with units, like position=1 [mm], density=2 [1/mm].</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 position=1 [mm], density=2 [1/mm]。</translation>
    </message>
    <message>
        <source>the heading &apos;%1&apos; is not one of HEC text, which has u v w real imaginary weight; convert the table</source>
        <translation>表头 &apos;%1&apos; 不属于 HEC 文本（u v w 实部 虚部 权重）；请转换该表</translation>
    </message>
    <message>
        <source>Layout&apos;s columns</source>
        <translation>布局表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like east=2 [km], north=3 [km], or latitude=2, longitude=3.</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 east=2 [km], north=3 [km] 或 latitude=2, longitude=3。</translation>
    </message>
    <message>
        <source>Source list&apos;s columns</source>
        <translation>源表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like east=1, north=2, flux=peak [mJy].</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 east=1, north=2, flux=peak [mJy]。</translation>
    </message>
    <message>
        <source>SEFD</source>
        <translation>SEFD</translation>
    </message>
    <message>
        <source>East, or X</source>
        <translation>东或 X</translation>
    </message>
    <message>
        <source>North, or Y</source>
        <translation>北或 Y</translation>
    </message>
    <message>
        <source>Up, or Z</source>
        <translation>高或 Z</translation>
    </message>
    <message>
        <source>X, from the Earth&apos;s centre</source>
        <translation>X（自地心）</translation>
    </message>
    <message>
        <source>Y, from the Earth&apos;s centre</source>
        <translation>Y（自地心）</translation>
    </message>
    <message>
        <source>Z, from the Earth&apos;s centre</source>
        <translation>Z（自地心）</translation>
    </message>
    <message>
        <source>Array layout</source>
        <translation>阵列布局</translation>
    </message>
    <message>
        <source>the latitude must be within ±90°, and the longitude within ±360°</source>
        <translation>纬度必须在 ±90° 以内，经度必须在 ±360° 以内</translation>
    </message>
    <message>
        <source>an SEFD must be between 0 and 1e12 Jy</source>
        <translation>SEFD 须在 0 至 1e12 Jy 之间</translation>
    </message>
    <message>
        <source>as east, north and up, these columns would put the array on a steep slope; if they are equatorial X, Y and Z, add the comments coordsys=equatorial and latitude_deg=</source>
        <translation>若按东、北、高读取，这些列会使阵列位于陡坡上；如果它们是赤道坐标 X、Y、Z，请添加注释 coordsys=equatorial 和 latitude_deg=</translation>
    </message>
    <message>
        <source>equatorial X, Y and Z need the comment latitude_deg=; add it</source>
        <translation>赤道坐标 X、Y、Z 需要注释 latitude_deg=；请添加</translation>
    </message>
    <message>
        <source>the columns have no headings, and do not look like east, north and up in metres</source>
        <translation>各列没有表头，且不像以米为单位的东、北、高</translation>
    </message>
    <message>
        <source>the coordinate system %1 is not read; use XYZ, LOC, UTM or equatorial</source>
        <translation>不支持读取坐标系 %1；请使用 XYZ、LOC、UTM 或 equatorial</translation>
    </message>
    <message>
        <source>Source list</source>
        <translation>源表</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>长轴</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>短轴</translation>
    </message>
    <message>
        <source>Position angle</source>
        <translation>位置角</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit, and its values leave it open; set input.ra_unit (--ra-unit) to %2</source>
        <translation>列 &apos;%1&apos; 未注明单位，也无法由数值判断；请将 input.ra_unit (--ra-unit) 设为 %2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; states no unit, and the stars cover the sky in radians; they are read so, unless input.ra_unit (--ra-unit) says degrees</source>
        <translation>列 &apos;%1&apos; 未注明单位，而按弧度计这些星布满全天；除非 input.ra_unit (--ra-unit) 为 degrees，否则按弧度读取</translation>
    </message>
    <message>
        <source>%1 cannot have &apos;%2&apos;; write it like &quot;%3&quot;, with any of %4</source>
        <translation>%1 不能含有 &apos;%2&apos;；请写成 &quot;%3&quot; 的形式，可用的键有 %4</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has the unknown unit &apos;%2&apos;, where one of %3 is expected</source>
        <translation>列 &apos;%1&apos; 的单位 &apos;%2&apos; 未知，应为 %3 之一</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is chosen twice</source>
        <translation>列 &apos;%1&apos; 被选了两次</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; seem to be parts of one angle, which must have a single column here</source>
        <translation>&apos;%1&apos; 和 &apos;%2&apos; 似乎是同一角度的不同部分，而此处角度必须只占一列</translation>
    </message>
    <message>
        <source>the heading &apos;%1&apos; is not understood, and may be the column %2, which %2=none leaves out</source>
        <translation>无法识别表头 &apos;%1&apos;，它可能是 %2 列；用 %2=none 可略去该列</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; could be the column %3</source>
        <translation>&apos;%1&apos; 和 &apos;%2&apos; 都可能是 %3 列</translation>
    </message>
    <message>
        <source>the headings %1 are not understood: none of them gives %2</source>
        <translation>无法理解表头 %1：其中没有给出 %2</translation>
    </message>
    <message>
        <source>no heading says which of the %1 columns give %2</source>
        <translation>没有表头说明 %1 列中哪些给出 %2</translation>
    </message>
    <message>
        <source>%1; mend the headings, or choose the columns by name or by number from 1, like --set %2=&quot;%3&quot;</source>
        <translation>%1；请修改表头，或按名称或序号（从 1 起）选择各列，例如 --set %2=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>银经</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>银纬</translation>
    </message>
    <message>
        <source>Tycho&apos;s VT</source>
        <translation>第谷 VT</translation>
    </message>
    <message>
        <source>Tycho&apos;s BT</source>
        <translation>第谷 BT</translation>
    </message>
    <message>
        <source>Motion in RA</source>
        <translation>赤经自行</translation>
    </message>
    <message>
        <source>Motion in Dec</source>
        <translation>赤纬自行</translation>
    </message>
    <message>
        <source>Colour B−V</source>
        <translation>色指数 B−V</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>Tycho number</source>
        <translation>第谷编号</translation>
    </message>
    <message>
        <source>Hipparcos number</source>
        <translation>依巴谷编号</translation>
    </message>
    <message>
        <source>Bright Star number</source>
        <translation>亮星星表编号</translation>
    </message>
    <message>
        <source>the file holds no table with the columns &quot;%1&quot;; check that it is the right file</source>
        <translation>文件中没有含 &quot;%1&quot; 各列的表；请检查文件是否正确</translation>
    </message>
    <message>
        <source>another table starts here, and is not read</source>
        <translation>另一个表从此处开始，不予读取</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the table has %2 columns; mend the row, and put quotation marks around a cell that holds the separator</source>
        <translation>此行有 %1 个单元格，而表有 %2 列；请修正此行，并给含分隔符的单元格加上引号</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has &apos;%2&apos;, which is no usable value</source>
        <translation>列 &apos;%1&apos; 中的 &apos;%2&apos; 不是可用的值</translation>
    </message>
    <message>
        <source>%1; %2 of the %3 rows lack a value, so check the columns or remove those rows</source>
        <translation>%1；%3 行中有 %2 行缺少数值，请检查各列或删除这些行</translation>
    </message>
    <message>
        <source>%1; rows left out for such a cell: %2 of %3</source>
        <translation>%1；因此类单元格而略去的行：%2 行，共 %3 行</translation>
    </message>
    <message>
        <source>the columns from &apos;%1&apos; on hold no whole number with its minutes and seconds; mend the row</source>
        <translation>从 &apos;%1&apos; 起的各列不是整数及其分和秒；请修正该行</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; has &apos;%2&apos;, which is not a finite number; write it like 1.25 or 3e-4</source>
        <translation>列 &apos;%1&apos; 中的 &apos;%2&apos; 不是有限数；请写成 1.25 或 3e-4 的形式</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>For a table that does not state it. Radians hold for Dec too.</source>
        <translation>用于未注明单位的表。弧度同样适用于赤纬。</translation>
    </message>
    <message>
        <source>The name or number of the column of right ascensions, if it is not found by itself.</source>
        <translation>赤经列的名称或序号，用于无法自动找到时。</translation>
    </message>
    <message>
        <source>The name or number of the column of declinations, if it is not found by itself.</source>
        <translation>赤纬列的名称或序号，用于无法自动找到时。</translation>
    </message>
    <message>
        <source>The name or number of the column of magnitudes. Without one, V is preferred, and then G.</source>
        <translation>星等列的名称或序号。未指定时优先用 V，其次用 G。</translation>
    </message>
    <message>
        <source>Catalogue&apos;s columns</source>
        <translation>星表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like ra=1 [h], dec=2, mag=Vmag.</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 ra=1 [h], dec=2, mag=Vmag。</translation>
    </message>
    <message>
        <source>Attitudes&apos; columns</source>
        <translation>姿态表的列</translation>
    </message>
    <message>
        <source>Where the headings do not say: any columns by name or number, with units, like time=1 [ms], qw=2, qx=3, qy=4, qz=5.</source>
        <translation>表头未说明时：按名称或序号指定各列及其单位，例如 time=1 [ms], qw=2, qx=3, qy=4, qz=5。</translation>
    </message>
    <message>
        <source>Quaternion&apos;s x</source>
        <translation>四元数 x</translation>
    </message>
    <message>
        <source>Quaternion&apos;s y</source>
        <translation>四元数 y</translation>
    </message>
    <message>
        <source>Quaternion&apos;s z</source>
        <translation>四元数 z</translation>
    </message>
    <message>
        <source>Quaternion&apos;s scalar</source>
        <translation>四元数标量</translation>
    </message>
    <message>
        <source>Attitudes</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>%1. Rows left out as unusable: %2 of %3, in the lines %4</source>
        <translation>%1。因无法使用而略去的行：%3 行中的 %2 行，位于第 %4 行</translation>
    </message>
    <message>
        <source>the times are partly dates and partly numbers; write them all alike</source>
        <translation>时间有的是日期，有的是数字；请统一写法</translation>
    </message>
    <message>
        <source>this time has another attitude in the row before</source>
        <translation>上一行中同一时间的姿态不同</translation>
    </message>
    <message>
        <source>this time is out of order; sort the samples by time</source>
        <translation>此时间顺序错乱；请按时间对样本排序</translation>
    </message>
    <message>
        <source>the times state no unit and cannot be seconds, so they are read as %1</source>
        <translation>时间未注明单位且不可能是秒，因此按 %1 读取</translation>
    </message>
    <message>
        <source>q0 is taken as the scalar, by its heading; if q3 is, set input.attitude_columns to &quot;%1&quot;</source>
        <translation>根据表头，q0 被当作标量；若标量是 q3，请将 input.attitude_columns 设为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this row stands above the headings in line %1; move them to the top</source>
        <translation>此行位于第 %1 行的表头之上；请将表头移到最上方</translation>
    </message>
    <message>
        <source>&apos;%1&apos; seems to describe the columns, and is not understood</source>
        <translation>&apos;%1&apos; 似乎在描述各列，但无法理解</translation>
    </message>
    <message>
        <source>Time the three simulators as the paper does.</source>
        <translation>按论文的方法为三种模拟器计时。</translation>
    </message>
    <message>
        <source>the card %1 gives an oversampling of %2, but psf.oversampling is %3; set that to 0 to follow the file</source>
        <translation>卡片 %1 给出的过采样为 %2，但 psf.oversampling 为 %3；将其设为 0 以遵循文件</translation>
    </message>
    <message>
        <source>the PSF&apos;s centroid lies %1 pixels from its middle, which is taken as the star&apos;s place; if the star is elsewhere, give its place as CRPIX1 and CRPIX2</source>
        <translation>PSF 的质心偏离其中心 %1 像素，而中心被视为恒星的位置；若恒星在别处，请用 CRPIX1 和 CRPIX2 给出其位置</translation>
    </message>
    <message>
        <source>the attitude file names no interpolation, and at %1 s a smooth curve through its samples lies %2 pixels from the steady turn that is used; set attitude.interpolation_degree to 3 for the curve, or to 1 for the steady turn</source>
        <translation>姿态文件未指定插值方法，在 %1 s 处，过其样本的光滑曲线与所用的匀速转动相差 %2 像素；将 attitude.interpolation_degree 设为 3 采用曲线，或设为 1 采用匀速转动</translation>
    </message>
    <message>
        <source>the distortion turns back before the sensor&apos;s corners, so they get no stars, and the WCS does not hold near them; calibrate with stars in the corners</source>
        <translation>畸变在到达传感器四角之前回折，因此四角没有恒星，WCS 在其附近也不成立；请用覆盖四角的恒星标定</translation>
    </message>
    <message>
        <source>the attitude file is dated %1, but sky.epoch_yr keeps the stars at 2000; leave it out, or give that year</source>
        <translation>姿态文件的日期为 %1，但 sky.epoch_yr 使恒星停留在 2000；请删去它，或给出该年份</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of an AEM; correct it, or make the line a COMMENT</source>
        <translation>&apos;%1&apos; 不是 AEM 的关键字；请修正，或将此行改为 COMMENT</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not read; export the attitude with %3</source>
        <translation>不读取 %1 &apos;%2&apos;；请以 %3 导出姿态</translation>
    </message>
    <message>
        <source>%1 changes from &apos;%2&apos; to &apos;%3&apos;; give each its own file</source>
        <translation>%1 由 &apos;%2&apos; 变为 &apos;%3&apos;；请分别存为单独的文件</translation>
    </message>
    <message>
        <source>these axes move with the date, which the file does not give; export the attitude against ICRF</source>
        <translation>这些轴随日期变动，而文件未给出日期；请相对 ICRF 导出姿态</translation>
    </message>
    <message>
        <source>the sample&apos;s number</source>
        <translation>样本的数值</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be a whole number from 1 to %3</source>
        <translation>%1 为 &apos;%2&apos;；必须是 1 到 %3 的整数</translation>
    </message>
    <message>
        <source>this attitudeState lacks %1; add it</source>
        <translation>此 attitudeState 缺少 %1；请补上</translation>
    </message>
    <message>
        <source>%1 is called %2, which contradicts EULER_ROT_SEQ; correct one of them</source>
        <translation>%1 被称为 %2，与 EULER_ROT_SEQ 矛盾；请修正其中之一</translation>
    </message>
    <message>
        <source>an exposure runs %1 s past this sample, where the attitude stops; the last rate is held there</source>
        <translation>一次曝光超出此样本 %1 s，而姿态到此为止；其后保持最后的角速率</translation>
    </message>
    <message>
        <source>the time %1 s lies before the attitude starts, at %2 s; start later</source>
        <translation>时间 %1 s 早于姿态的起点 %2 s；请推迟开始时间</translation>
    </message>
    <message>
        <source>the time %1 s lies in a gap of %2 s after this sample, where the attitude is unknown; change sequence.start_s, or raise attitude.longest_gap_s to turn steadily across it</source>
        <translation>时间 %1 s 位于此样本之后 %2 s 的间断内，其间姿态未知；请更改 sequence.start_s，或增大 attitude.longest_gap_s 以匀速转过</translation>
    </message>
    <message>
        <source>an exposure lies in a gap of %1 s after this sample; the body is taken to turn steadily across it</source>
        <translation>一次曝光位于此样本之后 %1 s 的间断内；假定本体在其间匀速转动</translation>
    </message>
    <message>
        <source>the attitude changes its rate over %1 times within one exposure; shorten the exposure, or thin the samples</source>
        <translation>一次曝光内角速率变化超过 %1 次；请缩短曝光或抽稀样本</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must name three axes, as 312 or ZXY does</source>
        <translation>%1 为 &apos;%2&apos;；必须指定三个轴，如 312 或 ZXY</translation>
    </message>
    <message>
        <source>the file mixes dates with plain numbers as its times; give all in one way</source>
        <translation>文件的时间混用了日期和纯数字；请统一写法</translation>
    </message>
    <message>
        <source>this date lies outside the years 1000 to 3000; check the unit of the times</source>
        <translation>此日期不在 1000 至 3000 年之间；请检查时间的单位</translation>
    </message>
    <message>
        <source>this sample&apos;s rate is beyond any spacecraft&apos;s; check its unit</source>
        <translation>此样本的角速率超出任何航天器的可能；请检查其单位</translation>
    </message>
    <message>
        <source>USEABLE_START_TIME and USEABLE_STOP_TIME leave nothing of this segment; correct them, or leave them out</source>
        <translation>USEABLE_START_TIME 和 USEABLE_STOP_TIME 使此段无可用部分；请修正或删去它们</translation>
    </message>
    <message>
        <source>this segment overlaps an earlier one, and is used where both have an attitude</source>
        <translation>此段与较早的一段重叠，两者都有姿态之处采用此段</translation>
    </message>
    <message>
        <source>the rates from this sample on do not lead from each attitude to the next, so only the attitudes are used; check the rates&apos; unit and axes</source>
        <translation>自此样本起的角速率不能由各姿态推到下一姿态，因此只使用姿态；请检查角速率的单位和轴</translation>
    </message>
    <message>
        <source>The file&apos;s samples to one pixel of the sensor. 0 takes that from the file&apos;s header, or else 1.</source>
        <translation>传感器每个像素对应的文件样本数。0 表示取自文件头，若无则为 1。</translation>
    </message>
    <message>
        <source>The side of the square that a star lights. 0 suits it to the shape and to each star&apos;s brightness.</source>
        <translation>一颗星照亮的正方形的边长。0 表示随形状和每颗星的亮度而定。</translation>
    </message>
    <message>
        <source>A FITS image of the PSF, with the star at its reference pixel or else at its middle.</source>
        <translation>PSF 的 FITS 图像，恒星位于其参考像素，否则位于其中心。</translation>
    </message>
    <message>
        <source>Two-line elements, a CCSDS OMM or a CCSDS OEM.</source>
        <translation>两行根数、CCSDS OMM 或 CCSDS OEM。</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>For an orbit file with the elements of several: its name, its catalogue number or its international designator.</source>
        <translation>用于含多颗卫星根数的轨道文件：其名称、编目号或国际编号。</translation>
    </message>
    <message>
        <source>Step of a loop</source>
        <translation>闭环步数</translation>
    </message>
    <message>
        <source>Counts the calls of a closed loop. Each step draws new noise, cosmic rays and false stars, and leaves the attitude and the time as they are.</source>
        <translation>闭环调用的计数。每一步抽取新的噪声、宇宙线和伪星，而姿态和时间保持不变。</translation>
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
        <translation>四元数的 CCSDS 矩阵转换分量的方向。AEM 和 STK 文件会自行说明。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>The degree of the polynomial between an attitude file&apos;s samples. 1 is a steady turn, and 0 leaves it to the file.</source>
        <translation>姿态文件样本之间多项式的次数。1 为匀速转动，0 表示由文件决定。</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>最长间断</translation>
    </message>
    <message>
        <source>The longest time between two samples that is interpolated. 0 judges each by its neighbours.</source>
        <translation>两个样本之间允许插值的最长时间。0 表示按相邻间隔判断。</translation>
    </message>
    <message>
        <source>The observer&apos;s barycentric velocity in ICRS, for aberration. A date and an orbit take its place.</source>
        <translation>观测者在 ICRS 中的质心速度，用于光行差。日期和轨道会取代它。</translation>
    </message>
    <message>
        <source>The Julian year to which proper motions carry the stars. A dated attitude file sets it.</source>
        <translation>恒星按自行推算到的儒略年。带日期的姿态文件会设定它。</translation>
    </message>
    <message>
        <source>a PSF needs two axes; choose another image</source>
        <translation>PSF 需要两个轴；请选择其他图像</translation>
    </message>
    <message>
        <source>CDELT1 and CDELT2, or the matrix, make the PSF&apos;s samples oblong; resample it to square ones</source>
        <translation>CDELT1 与 CDELT2（或矩阵）使 PSF 的样本呈长方形；请重采样为正方形</translation>
    </message>
    <message>
        <source>the card %1 sizes the PSF&apos;s samples in a unit that cannot be turned into this camera&apos;s pixels; set psf.oversampling</source>
        <translation>卡片 %1 给出的 PSF 样本尺寸的单位无法换算为此相机的像素；请设置 psf.oversampling</translation>
    </message>
    <message>
        <source>by the card %1, one of this camera&apos;s pixels holds %2 samples of the PSF; check the camera&apos;s scale, or set psf.oversampling</source>
        <translation>按卡片 %1，此相机的一个像素含 %2 个 PSF 样本；请检查相机的比例尺，或设置 psf.oversampling</translation>
    </message>
    <message>
        <source>psf.oversampling is %1; give at least %2, or 0 to leave it to the file</source>
        <translation>psf.oversampling 为 %1；请至少给出 %2，或给 0 由文件决定</translation>
    </message>
    <message>
        <source>this line follows END Attitude; remove it</source>
        <translation>此行位于 END Attitude 之后；请删除</translation>
    </message>
    <message>
        <source>the file ends after %1 of the %2 samples that NumberOfAttitudePoints promises; copy it again</source>
        <translation>NumberOfAttitudePoints 声明了 %2 个样本，但文件在 %1 个之后即结束；请重新复制</translation>
    </message>
    <message>
        <source>the keyword &apos;%1&apos; is not read; correct it, or export the attitude without it</source>
        <translation>不读取关键字 &apos;%1&apos;；请修正，或导出不含它的姿态</translation>
    </message>
    <message>
        <source>the time &apos;%1&apos; is not in the TimeFormat %2; correct one of them</source>
        <translation>时间 &apos;%1&apos; 不符合 TimeFormat %2；请修正其中之一</translation>
    </message>
    <message>
        <source>this matrix is no rotation; mend the line, or copy the file again</source>
        <translation>此矩阵不是旋转矩阵；请修正此行，或重新复制文件</translation>
    </message>
    <message>
        <source>NumberOfAttitudePoints is %1, so the samples from this line on are left out, as STK leaves them out</source>
        <translation>NumberOfAttitudePoints 为 %1，因此与 STK 一样，自此行起的样本被略去</translation>
    </message>
    <message>
        <source>Let the output replace files that this job has not made.</source>
        <translation>允许输出替换并非由此任务生成的文件。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Move this parameter along with the sweep before it.</source>
        <translation>使此参数随前一个遍历同步变化。</translation>
    </message>
    <message>
        <source>Search between these bounds for the best value of a parameter.</source>
        <translation>在此范围内搜索参数的最佳值。</translation>
    </message>
    <message>
        <source>The reported number that the search makes small.</source>
        <translation>搜索要使之最小的报告数值。</translation>
    </message>
    <message>
        <source>The reported number that the search makes large.</source>
        <translation>搜索要使之最大的报告数值。</translation>
    </message>
    <message>
        <source>Draw a parameter at random about its value, and report the spread of the results.</source>
        <translation>在参数值附近随机抽样，并报告结果的离散度。</translation>
    </message>
    <message>
        <source>How many draws to make; the default is 100.</source>
        <translation>抽样次数；默认为 100。</translation>
    </message>
    <message>
        <source>A CSV file with a row for each point of the study.</source>
        <translation>CSV 文件，研究的每个点占一行。</translation>
    </message>
    <message>
        <source>A .skybeam file, or an output that holds its record.</source>
        <translation>.skybeam 文件，或含有自身记录的输出。</translation>
    </message>
    <message>
        <source>this file is write-protected; choose another output, or give --force to replace it</source>
        <translation>此文件受写保护；请另选输出，或给出 --force 以替换它</translation>
    </message>
    <message>
        <source>this file has been changed since the job wrote it; choose another output, or give --force to replace it</source>
        <translation>此文件在任务写出之后已被修改；请另选输出，或给出 --force 以替换它</translation>
    </message>
    <message>
        <source>this belongs to the result that the job reads; choose another output, or give --force to replace it</source>
        <translation>它属于该任务所读取的结果；请另选输出，或给出 --force 以替换它</translation>
    </message>
    <message>
        <source>this was made by the job &apos;%1&apos;; choose another output, or give --force to replace it</source>
        <translation>它由任务“%1”生成；请另选输出，或给出 --force 以替换它</translation>
    </message>
    <message>
        <source>this is no earlier output of the job &apos;%1&apos;; choose another output, or give --force to replace it</source>
        <translation>这不是任务“%1”先前的输出；请另选输出，或给出 --force 以替换它</translation>
    </message>
    <message>
        <source>%1 is not in use while %2 is %3; set that to one of %4</source>
        <translation>当 %2 为 %3 时，%1 不起作用；请将其设为以下之一：%4</translation>
    </message>
    <message>
        <source>name a project, or the data to open</source>
        <translation>请指定项目或要打开的数据</translation>
    </message>
    <message>
        <source>no workspace recognises this; give it to a job by that job&apos;s own keyword</source>
        <translation>没有工作区能识别它；请用任务自己的关键字将其传给该任务</translation>
    </message>
    <message>
        <source>the workspace &apos;%1&apos; takes no array &apos;%2&apos;; it takes: %3</source>
        <translation>工作区“%1”不接受数组“%2”；它接受：%3</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; holds a number that is not finite; remove it</source>
        <translation>数组“%1”含有非有限的数；请将其删除</translation>
    </message>
    <message>
        <source>this was made from arrays that a program gave, which no record holds; give those under [supplied] again</source>
        <translation>它由程序提供的数组生成，记录中不含这些数组；请重新提供 [supplied] 下列出的数组</translation>
    </message>
    <message>
        <source>a project cannot hold the array &apos;%1&apos;; write that to a file, and name the file</source>
        <translation>项目无法保存数组“%1”；请将其写入文件并指定该文件</translation>
    </message>
    <message>
        <source>a project&apos;s name ends in %1; choose such a name</source>
        <translation>项目的名称以 %1 结尾；请选择这样的名称</translation>
    </message>
    <message>
        <source>an optimisation takes --vary for each parameter, and one --minimise or --maximise</source>
        <translation>优化需要为每个参数给出 --vary，并给出一个 --minimise 或 --maximise</translation>
    </message>
    <message>
        <source>a study is a sweep, an optimisation or a set of trials; give the flags of only one</source>
        <translation>研究可以是遍历、优化或一组试验；请只给出其中一种的选项</translation>
    </message>
    <message>
        <source>trials need --scatter for each parameter that is uncertain</source>
        <translation>试验需要为每个不确定的参数给出 --scatter</translation>
    </message>
    <message>
        <source>the job &apos;%1&apos; does not read %2; choose another job or parameter</source>
        <translation>任务“%1”不读取 %2；请另选任务或参数</translation>
    </message>
    <message>
        <source>trials write only their table; name one file that ends in .csv</source>
        <translation>试验只写出其表格；请指定一个以 .csv 结尾的文件</translation>
    </message>
    <message>
        <source>this moves along with a sweep; give --sweep before it</source>
        <translation>它随遍历同步变化；请在它之前给出 --sweep</translation>
    </message>
    <message>
        <source>%1 has %2 values, and %3 has %4; give both as many</source>
        <translation>%1 有 %2 个值，而 %3 有 %4 个；请使两者数目相同</translation>
    </message>
    <message>
        <source>%1 of %2 points have nothing to measure; the first says: %3</source>
        <translation>%2 个点中有 %1 个无可测量；第一个报告：%3</translation>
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
        <translation>section.key=FROM:TO:POINTS 或 section.key=A,B,C</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no values; write %2</source>
        <translation>“%1”没有值；请写成 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of bounds; write FROM:TO</source>
        <translation>“%1”不是一对边界；请写成 FROM:TO</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; must have rows and columns of 64-bit floats</source>
        <translation>数组“%1”必须由 64 位浮点数的行和列组成</translation>
    </message>
    <message>
        <source>this result proposes no values; adopt that of a fit or an optimisation</source>
        <translation>此结果没有建议任何值；请采用拟合或优化的结果</translation>
    </message>
    <message>
        <source>each [[study]] takes one line like sweep = &quot;section.key&quot;, and one of values</source>
        <translation>每个 [[study]] 需要一行类似 sweep = &quot;section.key&quot; 的内容和一行 values</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong under [record]; remove it</source>
        <translation>“%1”不属于 [record]；请将其删除</translation>
    </message>
    <message>
        <source>the file holds no whole record of a job; open a project, such as the .skybeam file that was written with it</source>
        <translation>该文件不含完整的任务记录；请打开一个项目，例如与它一同写出的 .skybeam 文件</translation>
    </message>
    <message>
        <source>the project is cut short, as it lacks its last line [%1]; copy it again, or remove the line last_section if you have shortened it yourself</source>
        <translation>项目不完整，缺少最后一行 [%1]；请重新复制，若是您自己删短的，请删除 last_section 一行</translation>
    </message>
    <message>
        <source>this input has changed since the project was written, and is used as it is now</source>
        <translation>此输入在项目写出之后已改变，将按其现状使用</translation>
    </message>
    <message>
        <source>%1 is %2, but this launcher&apos;s processes cannot share a job; start them with srun --mpi=pmix or Open MPI&apos;s mpirun, or unset %1 if each has a job of its own</source>
        <translation>%1 为 %2，但此启动器的进程无法共同完成一个任务；请用 srun --mpi=pmix 或 Open MPI 的 mpirun 启动，若各进程有自己的任务则取消设置 %1</translation>
    </message>
    <message>
        <source>the project would have over %1 values or %2 MB, and could not be opened again; save its parts as files</source>
        <translation>项目将超过 %1 个值或 %2 MB，无法再次打开；请将其各部分另存为文件</translation>
    </message>
    <message>
        <source>the output&apos;s record would replace this project; choose another name</source>
        <translation>输出的记录将会替换此项目；请另选名称</translation>
    </message>
    <message>
        <source>the bounds of %1 do not rise; write the lower one first</source>
        <translation>%1 的边界不是递增的；请先写下限</translation>
    </message>
    <message>
        <source>the search ended at its limit of %1 evaluations; narrow the bounds</source>
        <translation>搜索在达到 %1 次求值的上限后结束；请缩小范围</translation>
    </message>
    <message>
        <source>the best %1 lies at a bound, so a better one may lie beyond it</source>
        <translation>最佳的 %1 位于边界上，边界之外可能有更好的值</translation>
    </message>
    <message>
        <source>%1 is the same at all of the first %2 points; vary a parameter that it depends on, or narrow the bounds</source>
        <translation>%1 在前 %2 个点上都相同；请改变它所依赖的参数，或缩小范围</translation>
    </message>
    <message>
        <source>no point within the bounds could be run; the first says: %1</source>
        <translation>范围内没有可以运行的点；第一个点的信息为：%1</translation>
    </message>
    <message>
        <source>the report has no number &apos;%1&apos;; choose one of %2</source>
        <translation>报告中没有数值“%1”；请从以下选择：%2</translation>
    </message>
    <message>
        <source>%1 is not a number; sweep it instead</source>
        <translation>%1 不是数值；请改用遍历</translation>
    </message>
    <message>
        <source>another run is writing into this folder; wait for it, or choose another</source>
        <translation>另一次运行正在写入此文件夹；请等待其结束，或另选文件夹</translation>
    </message>
    <message>
        <source>the job was stopped, so %1 keeps the earlier result; the unfinished one is %2</source>
        <translation>任务已停止，因此 %1 保留先前的结果；未完成的结果为 %2</translation>
    </message>
    <message>
        <source>hardly any draw of %1 lies in its range; give a smaller spread</source>
        <translation>%1 的抽样几乎都不在其范围内；请给出更小的离散度</translation>
    </message>
    <message>
        <source>the spread of %1 must be above 0</source>
        <translation>%1 的离散度必须大于 0</translation>
    </message>
    <message>
        <source>%1 must be %2, so draws outside that range are made again</source>
        <translation>%1 必须%2，因此超出该范围的抽样会重新进行</translation>
    </message>
    <message>
        <source>give a whole number from 2 to %1</source>
        <translation>请给出 2 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>%1 of %2 trials failed, and count only for the numbers that they give; the first says: %3</source>
        <translation>%2 次试验中有 %1 次失败，仅计入其给出的数值；第一次报告：%3</translation>
    </message>
    <message>
        <source>this job needs %1 MB of its memory, and %2 MB are free</source>
        <translation>此任务需要 %1 MB 显存，而可用的只有 %2 MB</translation>
    </message>
    <message>
        <source>no GPU is expected to save a third of this job&apos;s time</source>
        <translation>预计没有 GPU 能为此任务节省三分之一的时间</translation>
    </message>
    <message>
        <source>the model lies about %1 standard errors from the best fit; fit it before you quote its errors</source>
        <translation>模型距最佳拟合约 %1 个标准误差；请先拟合，再引用其误差</translation>
    </message>
    <message>
        <source>SHAPE files and meshes (*.par *.fpar *.wpar *.mod *.obs *.obj *.wf *.tab *.stl *.ply)</source>
        <translation>SHAPE 文件和网格 (*.par *.fpar *.wpar *.mod *.obs *.obj *.wf *.tab *.stl *.ply)</translation>
    </message>
    <message>
        <source>this names &apos;%1&apos;, which has been read; to read &apos;%2&apos; instead, name its folder as the data folder (--data-folder)</source>
        <translation>此处指定并已读取 &apos;%1&apos;；若要改为读取 &apos;%2&apos;，请将其文件夹指定为数据文件夹（--data-folder）</translation>
    </message>
    <message>
        <source>the file holds %1 values, but its header gives %2 rows of %3; copy it again</source>
        <translation>文件含 %1 个值，但文件头给出 %2 行、每行 %3 个；请重新复制</translation>
    </message>
    <message>
        <source>more values follow than the header&apos;s width and height make; mend the header</source>
        <translation>后面的数值多于文件头的宽度和高度所给出的数量；请修正文件头</translation>
    </message>
    <message>
        <source>%1 is %2, but an obs file needs rising frequency and delay; let &apos;start&apos; read this file, which turns it round</source>
        <translation>%1 为 %2，但 obs 文件要求频率和时延递增；请用 &apos;start&apos; 读取此文件，它会将其翻转</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;, which cannot be used; mend or remove it</source>
        <translation>文件头的 %1 为 &apos;%2&apos;，无法使用；请修正或删除</translation>
    </message>
    <message>
        <source>the counts above end before &apos;%1&apos;, so the rest is left out; raise a count if it belongs in</source>
        <translation>上面的计数在 &apos;%1&apos; 之前结束，其余内容已略去；若应包含它们，请增大计数</translation>
    </message>
    <message>
        <source>the calculated points of set %1 lie too far apart for this period, so every such lightcurve has been rendered at the times of its data</source>
        <translation>数据集 %1 的计算点对此周期而言相距太远，因此所有此类光变曲线均改在其数据的时刻计算</translation>
    </message>
    <message>
        <source>this table is not seen from the Earth; ask Horizons for one from the observatory or the geocentre</source>
        <translation>此表不是从地球观测的；请向 Horizons 请求观测站或地心的表</translation>
    </message>
    <message>
        <source>there are tables of the asteroids %1 and %2; keep those of one</source>
        <translation>存在小行星 %1 和 %2 的表；请只保留其中一颗的表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the asteroid&apos;s place between %2 and %3, which lie too far apart to give it; ask Horizons for a finer step there</source>
        <translation>&apos;%1&apos; 需要小行星在 %2 与 %3 之间的位置，但两点相距太远；请向 Horizons 请求该时段更小的步长</translation>
    </message>
    <message>
        <source>the frame is over %1 cells long; cut it down to the echo</source>
        <translation>帧的长度超过 %1 个单元；请裁剪到回波附近</translation>
    </message>
    <message>
        <source>0 Hz lies in column %1, far outside the frame; give the offset from the ephemeris</source>
        <translation>0 Hz 位于第 %1 列，远在帧之外；请给出相对于星历的偏移</translation>
    </message>
    <message>
        <source>the file gives %1 as %2, but %3 has been taken (%4)</source>
        <translation>文件给出的%1为 %2，但采用了 %3（%4）</translation>
    </message>
    <message>
        <source>this file holds %1 frames, each with its own time and sdev; list it by name alone</source>
        <translation>此文件含 %1 帧，各有自己的时间和 sdev；请只列出文件名</translation>
    </message>
    <message>
        <source>%1 frames or spectra are left out, since their polarisation is not %2</source>
        <translation>有 %1 个帧或频谱的极化不是 %2，已略去</translation>
    </message>
    <message>
        <source>nothing gives the transmitter&apos;s frequency, so %1 MHz is assumed; it scales the whole Doppler axis (--transmitter-mhz)</source>
        <translation>未给出发射频率，因此假定为 %1 MHz；它决定整个多普勒轴的比例（--transmitter-mhz）</translation>
    </message>
    <message>
        <source>here and in lines like it, what follows %1 is left out: &apos;%2&apos;</source>
        <translation>此行及类似行中，%1之后的内容已略去：&apos;%2&apos;</translation>
    </message>
    <message>
        <source>the flag is %1; write 0 for a relative lightcurve, or 1 for a calibrated one</source>
        <translation>标志为 %1；相对光变曲线请写 0，已定标的请写 1</translation>
    </message>
    <message>
        <source>these vectors put the observer %1° from the Earth; unless it is a spacecraft, check that they are ecliptic, with the Sun&apos;s first</source>
        <translation>这些矢量使观测者偏离地球 %1°；除非是航天器，否则请检查它们是否为黄道坐标且太阳矢量在前</translation>
    </message>
    <message>
        <source>the first line counts %1 lightcurves, so the rest of the file is left out</source>
        <translation>第一行给出 %1 条光变曲线，文件其余部分已略去</translation>
    </message>
    <message>
        <source>OBJECTNUMBER is %1, but the ephemeris is that of asteroid %2; choose its own</source>
        <translation>OBJECTNUMBER 为 %1，但星历属于小行星 %2；请选择它自己的星历</translation>
    </message>
    <message>
        <source>this block&apos;s %1 is &apos;%2&apos;; write one of %3</source>
        <translation>此块的 %1 为 &apos;%2&apos;；请写 %3 之一</translation>
    </message>
    <message>
        <source>EXPJD is %1, but EXPOSURE is not known; give it in seconds</source>
        <translation>EXPJD 为 %1，但 EXPOSURE 未知；请以秒为单位给出</translation>
    </message>
    <message>
        <source>LTCTYPE is &apos;%1&apos;, and only LIGHTTIME can be undone; export the times uncorrected</source>
        <translation>LTCTYPE 为 &apos;%1&apos;，而只有 LIGHTTIME 可以撤销；请导出未改正的时间</translation>
    </message>
    <message>
        <source>this DATA line belongs to no block; put STARTMETADATA and its keys above it</source>
        <translation>此 DATA 行不属于任何块；请在其上方加上 STARTMETADATA 及其键</translation>
    </message>
    <message>
        <source>this line of data lacks its key; start it with DATA=</source>
        <translation>此数据行缺少键；请以 DATA= 开头</translation>
    </message>
    <message>
        <source>ALCDEF has no such keys as %1, so they are left out</source>
        <translation>ALCDEF 中没有 %1 这样的键，已略去</translation>
    </message>
    <message>
        <source>that period and its rivals, with their residuals in magnitudes, are %1</source>
        <translation>该周期及其他候选周期（附以星等计的残差）为 %1</translation>
    </message>
    <message>
        <source>the diameter of %1 km is a rough estimate from the frames</source>
        <translation>直径 %1 km 是根据帧作出的粗略估计</translation>
    </message>
    <message>
        <source>the lightcurves name over %1 bands; check their filters, or leave out --absolute</source>
        <translation>光变曲线涉及超过 %1 个波段；请检查其滤光片，或去掉 --absolute</translation>
    </message>
    <message>
        <source>each band has its own zero point and optical law, in the order %1</source>
        <translation>每个波段各有自己的零点和光学散射律，顺序为 %1</translation>
    </message>
    <message>
        <source>nothing gives the row of the centre of mass, so a delay is fitted for each frame; the rows that the ephemeris predicts would fix the shape better</source>
        <translation>未给出质心所在行，因此将为每一帧拟合一个时延；若给出星历预测的行，可更好地确定形状</translation>
    </message>
    <message>
        <source>there is no optical image for this point-spread function; add one, with its scale (--pixel-arcsec)</source>
        <translation>没有与此点扩散函数对应的光学图像；请添加一幅并给出比例尺 (--pixel-arcsec)</translation>
    </message>
    <message>
        <source>no file calls its lightcurves calibrated, so --absolute has no effect</source>
        <translation>没有文件声明其光变曲线已定标，因此 --absolute 不起作用</translation>
    </message>
    <message>
        <source>A period that is given is held. At 0 it is estimated from the lightcurves, or from the echoes&apos; bandwidth.</source>
        <translation>给定的周期保持不变。为 0 时根据光变曲线或回波带宽估计。</translation>
    </message>
    <message>
        <source>Calibrated curves of one band then share a zero point, and the albedo and the phase function are fitted. Otherwise each curve has its own.</source>
        <translation>同一波段已定标的曲线将共用一个零点，并拟合反照率和相位函数。否则每条曲线各有自己的零点。</translation>
    </message>
    <message>
        <source>2380 at Arecibo, and 8560 at Goldstone. At 0 it comes from the headers, or is 2380.</source>
        <translation>Arecibo 为 2380，Goldstone 为 8560。为 0 时取自文件头，否则为 2380。</translation>
    </message>
    <message>
        <source>Above 0, images without radar keys are optical ones of this scale. North is up, unless their headers give celestial coordinates.</source>
        <translation>大于 0 时，没有雷达键的图像是此比例的光学图像。除非文件头给出天球坐标，否则北在上。</translation>
    </message>
    <message>
        <source>A star on the optical images&apos; pixels, without its background. A list&apos;s column &apos;psf&apos; gives each image its own.</source>
        <translation>与光学图像像素相同的恒星图像，已减去背景。列表中的 &apos;psf&apos; 列可为每幅图像单独指定。</translation>
    </message>
    <message>
        <source>As in an obs file. At 0 it comes from the header, or is 1.</source>
        <translation>与 obs 文件中的含义相同。为 0 时取自文件头，否则为 1。</translation>
    </message>
    <message>
        <source>The number of samples from one row to the next. At 0 it comes from the header, or is 1.</source>
        <translation>相邻两行之间的采样数。为 0 时取自文件头，否则为 1。</translation>
    </message>
    <message>
        <source>How the delay was decoded. Where the header does not say, it is long_mod.</source>
        <translation>时延的解码方式。文件头未说明时为 long_mod。</translation>
    </message>
    <message>
        <source>The centre of a short code&apos;s Doppler filter, from 1. At 0 it comes from the header, or is the COM column.</source>
        <translation>短码多普勒滤波器的中心（从 1 计数）。为 0 时取自文件头，否则取质心列。</translation>
    </message>
    <message>
        <source>The width of that filter in columns. At 0 it comes from the header, or has no effect.</source>
        <translation>该滤波器的宽度，以列计。为 0 时取自文件头，否则不起作用。</translation>
    </message>
    <message>
        <source>From the header</source>
        <translation>取自文件头</translation>
    </message>
    <message>
        <source>delcor_read asks for delays from a file, which is not supported; remove it, and they are measured in the frames</source>
        <translation>delcor_read 要求从文件读取时延，但不受支持；删除它后将从帧中测量时延</translation>
    </message>
    <message>
        <source>the model is flat or not finite, and so has no convex hull; check its sizes</source>
        <translation>模型是平的或不是有限的，因此没有凸包；请检查其尺寸</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number; export the mesh again</source>
        <translation>某个坐标不是有限数；请重新导出网格</translation>
    </message>
    <message>
        <source>this is no line of a PLY header; export the mesh again</source>
        <translation>这不是 PLY 文件头的行；请重新导出网格</translation>
    </message>
    <message>
        <source>a face names vertex %1, which the file lacks; export the mesh again</source>
        <translation>某个面引用了文件中没有的顶点 %1；请重新导出网格</translation>
    </message>
    <message>
        <source>the poles %1 fit about equally well; data from another direction would choose among them</source>
        <translation>自转极 %1 拟合得差不多好；另一方向的数据可以在其中作出选择</translation>
    </message>
    <message>
        <source>all views lie within %1° of the equator, so the polar axis is loose, and north is hardly told from south</source>
        <translation>所有观测都在赤道 %1° 以内，因此极轴约束很弱，南北也难以区分</translation>
    </message>
    <message>
        <source>the echoes span only %1° of the sky, so the pole may lie anywhere on a ring about the line of sight, and the mirror twin fits as well</source>
        <translation>回波只覆盖天空的 %1°，因此自转极可能位于绕视线的圆环上任何位置，镜像解也同样符合</translation>
    </message>
    <message>
        <source>%1 lightcurves or spectra do not settle a pole; that takes images, or ten or more curves from three apparitions</source>
        <translation>%1 条光变曲线或频谱不足以确定自转极；需要图像，或三个可见期的至少十条曲线</translation>
    </message>
    <message>
        <source>the model is %1 times as large as the one that was given; check the period and the frames&apos; scales</source>
        <translation>模型大小是给定模型的 %1 倍；请检查周期和各帧的比例</translation>
    </message>
    <message>
        <source>this reconstruction was cut off before, and goes on from its checkpoint</source>
        <translation>此重建曾被中断，现从检查点继续</translation>
    </message>
    <message>
        <source>the echoes do not follow the radar law that the mod file holds constant, so its C has been fitted</source>
        <translation>回波不符合 mod 文件固定的雷达散射定律，因此已拟合其 C</translation>
    </message>
    <message>
        <source>no reconstruction fits as well as the model that was given, so that is returned</source>
        <translation>没有重建结果比给定模型拟合得更好，因此返回给定模型</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;; give this frame&apos;s time in UTC in a list of files</source>
        <translation>文件头的 %1 为 &apos;%2&apos;；请在文件列表中以 UTC 给出此帧的时间</translation>
    </message>
    <message>
        <source>the header&apos;s PC or CD matrix mixes delay and Doppler; resample the frame</source>
        <translation>文件头的 PC 或 CD 矩阵混合了时延和多普勒；请对帧重采样</translation>
    </message>
    <message>
        <source>the header&apos;s CD matrix makes the pixels oblong or skew; resample the image</source>
        <translation>文件头的 CD 矩阵使像素呈长方形或倾斜；请对图像重采样</translation>
    </message>
    <message>
        <source>OC echo</source>
        <translation>OC 回波</translation>
    </message>
    <message>
        <source>SC echo</source>
        <translation>SC 回波</translation>
    </message>
    <message>
        <source>Doppler spectrum</source>
        <translation>多普勒频谱</translation>
    </message>
    <message>
        <source>the first column is in &apos;%1&apos;; give the offset from the ephemeris in Hz</source>
        <translation>第一列的单位是 &apos;%1&apos;；请以 Hz 给出相对于星历的偏移</translation>
    </message>
    <message>
        <source>the frequencies are not evenly spaced at %1; a spectrum needs every bin</source>
        <translation>频率在 %1 处间隔不均匀；频谱需要每一个频点</translation>
    </message>
    <message>
        <source>the first column runs from %1 to %2 and misses 0; give the offset from the ephemeris in Hz</source>
        <translation>第一列从 %1 到 %2，不包含 0；请以 Hz 给出相对于星历的偏移</translation>
    </message>
    <message>
        <source>no spectrum follows a line &apos;# Data&apos;; the file is cut short</source>
        <translation>&apos;# Data&apos; 行之后没有频谱；文件不完整</translation>
    </message>
    <message>
        <source>the equinox changes from %1 to %2; convert all rows to one</source>
        <translation>分点由 %1 变为 %2；请将所有行转换到同一分点</translation>
    </message>
    <message>
        <source>the file states no epoch, so %1 is assumed; input.catalog_epoch_yr (--catalog-epoch) gives another, such as 2015.5 for Gaia DR2</source>
        <translation>文件未说明历元，因此假定为 %1；可用 input.catalog_epoch_yr（--catalog-epoch）另行给出，如 Gaia DR2 为 2015.5</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; does not say which COOSYS it is in; give it a ref</source>
        <translation>列 &apos;%1&apos; 未说明属于哪个 COOSYS；请为其加上 ref</translation>
    </message>
    <message>
        <source>QUERY_STATUS is %1, so the archive has left stars out; ask it for more rows or a smaller field</source>
        <translation>QUERY_STATUS 为 %1，档案库略去了部分恒星；请请求更多行或更小的天区</translation>
    </message>
    <message>
        <source>Equinox</source>
        <translation>分点</translation>
    </message>
    <message>
        <source>The date of the catalogue&apos;s positions, if its file states none. 0 takes the catalogue&apos;s usual one.</source>
        <translation>星表位置的日期（当文件未说明时）。0 表示采用该星表通常的历元。</translation>
    </message>
    <message>
        <source>the samples are too close for a polynomial of this degree; lower attitude.interpolation_degree</source>
        <translation>样本过密，不适合此次数的多项式；请降低 attitude.interpolation_degree</translation>
    </message>
    <message>
        <source>the epoch &apos;%1&apos; cannot be read; give a year such as J2016.0</source>
        <translation>无法读取历元 &apos;%1&apos;；请给出年份，如 J2016.0</translation>
    </message>
    <message>
        <source>positions in the system &apos;%1&apos; are not read; export them in ICRS</source>
        <translation>不读取 &apos;%1&apos; 系统中的位置；请以 ICRS 导出</translation>
    </message>
    <message>
        <source>ffmpeg could not write the movie (%1); choose another place</source>
        <translation>ffmpeg 无法写入影片（%1）；请选择其他位置</translation>
    </message>
    <message>
        <source>movies need the program ffmpeg; install it</source>
        <translation>影片需要 ffmpeg 程序；请安装它</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Each trial draws the parameter from a normal distribution about its present value.</source>
        <translation>每次试验从以当前值为中心的正态分布中抽取该参数。</translation>
    </message>
    <message>
        <source>Moves along</source>
        <translation>同步变化</translation>
    </message>
    <message>
        <source>It takes its steps together with the parameter above. Otherwise every combination of the two is computed.</source>
        <translation>它与上一个参数同步变化。否则将计算两者的每一种组合。</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>最大化</translation>
    </message>
    <message>
        <source>What to do with the number that is chosen above the plot.</source>
        <translation>对图上方所选数值的处理方式。</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>How many times the parameters are drawn.</source>
        <translation>抽取参数的次数。</translation>
    </message>
    <message>
        <source>%1 is still being saved; wait for that, or stop it</source>
        <translation>%1 仍在保存中；请等待其完成，或将其停止</translation>
    </message>
    <message>
        <source>the visibilities are in &apos;%1&apos;, which is no flux density; read that unit wherever Jy is shown</source>
        <translation>可见度的单位“%1”不是流量密度；凡显示 Jy 之处均应理解为该单位</translation>
    </message>
    <message>
        <source>Stokes I needs two hands, and no sample has both; choose --stokes %1 or --hands pooled</source>
        <translation>斯托克斯 I 需要两路偏振，但没有样本同时具备；请选择 --stokes %1 或 --hands pooled</translation>
    </message>
    <message>
        <source>the spectral windows have different frames, so the image names none; choose channels of one</source>
        <translation>各谱窗的参考系不同，因此图像不标注参考系；请选择同一参考系的通道</translation>
    </message>
    <message>
        <source>%1 rows were taken off the source, as the table STATE says, and are left out</source>
        <translation>据 STATE 表，有 %1 行是在偏离源时记录的，已略去</translation>
    </message>
    <message>
        <source>the column ANTENNA3 makes the data triple products, which give no image; export the visibilities</source>
        <translation>ANTENNA3 列表明数据是三重积，无法成像；请导出可见度</translation>
    </message>
    <message>
        <source>the table FREQ_OFFSET gives baselines frequencies of their own; regrid the data, as CASA&apos;s mstransform does</source>
        <translation>FREQ_OFFSET 表给各基线指定了各自的频率；请对数据重新取样，例如用 CASA 的 mstransform</translation>
    </message>
    <message>
        <source>the table FLAG_CMD lists commands that have not been applied; as in CASA, only the flags themselves count, and flagcmd sets them</source>
        <translation>FLAG_CMD 表列有尚未应用的命令；与 CASA 一样，只有标记本身有效，可用 flagcmd 设置它们</translation>
    </message>
    <message>
        <source>UVW is in the frame %1, which is not the field&apos;s; work it out afresh, as CASA&apos;s fixvis does</source>
        <translation>UVW 的参考系 %1 与视场的不同；请重新计算，例如用 CASA 的 fixvis</translation>
    </message>
    <message>
        <source>the baselines have the projection %1; convert them to SIN, as UVFIX does</source>
        <translation>基线的投影为 %1；请转换为 SIN，例如用 UVFIX</translation>
    </message>
    <message>
        <source>OSKAR&apos;s own files are not read; have it write a Measurement Set</source>
        <translation>不读取 OSKAR 自己的文件；请让它写出 Measurement Set</translation>
    </message>
    <message>
        <source>most samples have only one good hand, so the hands are pooled, as for an unpolarised sky</source>
        <translation>多数样本只有一路偏振可用，因此按无偏振的天空将两路合并</translation>
    </message>
    <message>
        <source>most samples have only the hand %1, so that is imaged in place of Stokes I</source>
        <translation>多数样本只有 %1 这一路偏振，因此以它代替斯托克斯 I 成像</translation>
    </message>
    <message>
        <source>%1 samples have only one good hand, and are left out; pooled Stokes weights would use them</source>
        <translation>%1 个样本只有一路偏振可用，已略去；合并的斯托克斯权重会使用它们</translation>
    </message>
    <message>
        <source>the file has %1 in %2 and the frame %3, and the first has %4 in %5 and %6; export them alike</source>
        <translation>该文件是 %1，单位 %2，坐标系 %3，而第一个文件是 %4、%5 和 %6；请以相同方式导出</translation>
    </message>
    <message>
        <source>the file is named twice, which would make the noise look too low; name it once</source>
        <translation>该文件给出了两次，会使噪声显得过低；请只给出一次</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; is not one that UVFITS defines, and is not read</source>
        <translation>表“%1”不是 UVFITS 所定义的，未予读取</translation>
    </message>
    <message>
        <source>the table AIPS FG lacks ANTS, TIME RANGE or PFLAGS; apply it with SPLIT, or switch input.flag_table off</source>
        <translation>AIPS FG 表缺少 ANTS、TIME RANGE 或 PFLAGS；请用 SPLIT 应用它，或关闭 input.flag_table</translation>
    </message>
    <message>
        <source>the visibilities are too large to be summed; check their unit, or the sky&apos;s fluxes</source>
        <translation>可见度过大，无法求和；请检查其单位或天空的流量</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>谱指数</translation>
    </message>
    <message>
        <source>the residual&apos;s peak of %1 Jy/beam lies outside the boxes and the mask, and was not cleaned; move or widen them</source>
        <translation>残差的峰值 %1 Jy/beam 位于框和掩模之外，未被洁化；请移动或扩大它们</translation>
    </message>
    <message>
        <source>CLEAN has gone below the data&apos;s noise of %1 Jy/beam, and the model now holds some of it; raise the threshold, or draw boxes</source>
        <translation>CLEAN 已低于数据的噪声 %1 Jy/beam，模型中现含有部分噪声；请提高阈值或画框</translation>
    </message>
    <message>
        <source>A Stokes parameter or one correlation. Automatic takes I, or else the hand that has data.</source>
        <translation>一个斯托克斯参数或一个相关量。自动时取 I，否则取有数据的那一路偏振。</translation>
    </message>
    <message>
        <source>Ignore calibration tables</source>
        <translation>忽略校准表</translation>
    </message>
    <message>
        <source>Image a UVFITS file as it is stored, although it has AIPS calibration tables that have not been applied.</source>
        <translation>即使 UVFITS 文件带有尚未应用的 AIPS 校准表，也按其存储的数据成像。</translation>
    </message>
    <message>
        <source>With a threshold of 0, stop at this multiple of the noise.</source>
        <translation>阈值为 0 时，在噪声的这一倍数处停止。</translation>
    </message>
    <message>
        <source>Automatic mask</source>
        <translation>自动掩模</translation>
    </message>
    <message>
        <source>Whatever stands this far above the noise, at any scale, is masked as a source.</source>
        <translation>在任一尺度上高出噪声达到此值者，都作为源加入掩模。</translation>
    </message>
    <message>
        <source>Depth within the mask</source>
        <translation>掩模内的深度</translation>
    </message>
    <message>
        <source>With a threshold of 0, the masked sources are cleaned down to this multiple of the noise.</source>
        <translation>阈值为 0 时，掩模内的源将清理到噪声的这一倍数。</translation>
    </message>
    <message>
        <source>In J2000. Without a date it only labels the files that are written.</source>
        <translation>J2000 坐标。没有日期时，它只用于标注写出的文件。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The day of the source&apos;s transit in UTC, like 2024-04-10. Baselines then follow precession, nutation and aberration. Without one the sky is fixed.</source>
        <translation>源过中天的日期（UTC），如 2024-04-10。此时基线会计入岁差、章动和光行差。没有日期时天空固定不变。</translation>
    </message>
    <message>
        <source>A baseline is left out while the source is below the horizon of either antenna.</source>
        <translation>源位于任一天线的地平线以下时，略去该基线。</translation>
    </message>
    <message>
        <source>Lowest elevation</source>
        <translation>最低仰角</translation>
    </message>
    <message>
        <source>An antenna observes only while the source stands higher than this.</source>
        <translation>只有源高于此仰角时，天线才进行观测。</translation>
    </message>
    <message>
        <source>the map lies at the declination %1°, which this array hardly sees; it is observed at %2°</source>
        <translation>天图位于赤纬 %1°，此阵列几乎看不到；改在 %2° 处观测</translation>
    </message>
    <message>
        <source>the calibration in %1 has not been applied to the data; apply it with SPLIT in AIPS, or switch input.ignore_calibration on</source>
        <translation>%1 中的校准尚未应用于数据；请在 AIPS 中用 SPLIT 应用，或开启 input.ignore_calibration</translation>
    </message>
    <message>
        <source>the map&apos;s centre is not on the sky; cut out a part that is</source>
        <translation>天图的中心不在天球上；请裁出位于天球上的部分</translation>
    </message>
    <message>
        <source>the map&apos;s axes are turned or unlike, and name no projection; write CTYPE1 and CTYPE2 like RA---SIN and DEC--SIN</source>
        <translation>天图的坐标轴有旋转或互不一致，且未给出投影；请把 CTYPE1 和 CTYPE2 写成 RA---SIN 和 DEC--SIN 的形式</translation>
    </message>
    <message>
        <source>the map&apos;s STOKES is %1, and a simulation takes total intensity; choose a map of Stokes I</source>
        <translation>天图的 STOKES 为 %1，而模拟需要总强度；请选择斯托克斯 I 的天图</translation>
    </message>
    <message>
        <source>the map is in %1, but does not say how large its pixels are; add sky coordinates</source>
        <translation>天图的单位为 %1，却未说明像素大小；请添加天球坐标</translation>
    </message>
    <message>
        <source>the map&apos;s unit &apos;%1&apos; is no flux density, so its pixels add up to sky.flux_jy</source>
        <translation>天图的单位“%1”不是流量密度，因此其像素之和取为 sky.flux_jy</translation>
    </message>
    <message>
        <source>the file gives the equinox %1, which cannot be meant; its positions are taken for J2000</source>
        <translation>文件给出的分点 %1 不合情理；其位置按 J2000 处理</translation>
    </message>
    <message>
        <source>the baselines are rotated by %1° (CROTA); turn them back with UVSRT</source>
        <translation>基线被旋转了 %1°（CROTA）；请用 UVSRT 转回</translation>
    </message>
    <message>
        <source>%1 has the unit &apos;%2&apos;, which is not understood; export the file again</source>
        <translation>%1 的单位“%2”无法识别；请重新导出文件</translation>
    </message>
    <message>
        <source>the random parameter &apos;%1&apos; is not one that UVFITS defines, and is not read</source>
        <translation>随机参数“%1”不是 UVFITS 所定义的，未予读取</translation>
    </message>
    <message>
        <source>the map is per beam, but names no beam; add BMAJ and BMIN in degrees</source>
        <translation>天图以每波束计，却未给出波束；请添加以度计的 BMAJ 和 BMIN</translation>
    </message>
    <message>
        <source>the map is in kelvins, but names no frequency; add RESTFRQ in Hz</source>
        <translation>天图以开尔文为单位，却未给出频率；请添加以 Hz 计的 RESTFRQ</translation>
    </message>
    <message>
        <source>the map&apos;s unit &apos;%1&apos; is not understood; convert it to Jy/pixel or Jy/beam</source>
        <translation>天图的单位“%1”无法识别；请换算为 Jy/pixel 或 Jy/beam</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no day between 1900 and 2100; write it like 2024-04-10, without a time</source>
        <translation>“%1”不是 1900 至 2100 年间的日期；请写成 2024-04-10 的形式，不带时刻</translation>
    </message>
    <message>
        <source>no two antennas ever have the source above their horizons together; change the declination or the hours</source>
        <translation>源从未同时位于两台天线的地平线以上；请更改赤纬或时段</translation>
    </message>
    <message>
        <source>the headings &apos;%1&apos; and &apos;%2&apos; are not SHAPE&apos;s Julian date, magnitude and error, in that order; make the files from this table with asteroid start</source>
        <translation>表头 &apos;%1&apos; 和 &apos;%2&apos; 不符合 SHAPE 的儒略日、星等、误差的顺序；请用 asteroid start 由此表生成文件</translation>
    </message>
    <message>
        <source>the chosen columns do not go together</source>
        <translation>所选的列不能同时使用</translation>
    </message>
    <message>
        <source>this line sums up the table; remove it</source>
        <translation>此行是表的汇总；请删除</translation>
    </message>
    <message>
        <source>this file of SRW is not one whole spectrum; save one component at one point, with at least 4 energies</source>
        <translation>此 SRW 文件不是一条完整的光谱；请保存一个点上的一个分量，且至少含 4 个能量</translation>
    </message>
    <message>
        <source>Energy step</source>
        <translation>能量步长</translation>
    </message>
    <message>
        <source>Between the rows of a prerefl file, from the lowest energy on. 0 takes a thousand rows or fewer, which reach a little beyond the band.</source>
        <translation>prerefl 文件各行之间的间隔，从最低能量起算。0 表示至多一千行，范围略超出能带。</translation>
    </message>
    <message>
        <source>%1 would change the beam; scripts are read and not run, so write out the variables, or run the script with skybeam.shadow</source>
        <translation>%1 会改变光束；脚本只读取而不运行，请直接写出各变量，或用 skybeam.shadow 运行此脚本</translation>
    </message>
    <message>
        <source>the table would have over a million rows; take a longer step</source>
        <translation>此表将超过一百万行；请加大步长</translation>
    </message>
    <message>
        <source>workspace_units is &apos;%1&apos;; it must be 0 for m, 1 for cm or 2 for mm</source>
        <translation>workspace_units 为“%1”；必须是 0（m）、1（cm）或 2（mm）</translation>
    </message>
    <message>
        <source>several preprocessors write a file of the node &apos;%1&apos; in different ways, so the file itself is needed; or link one of them to the node</source>
        <translation>多个预处理器以不同方式写入节点“%1”的同一文件，因此需要该文件本身；或将其中一个连接到此节点</translation>
    </message>
    <message>
        <source>the undulator&apos;s half aperture of %1 µrad leaves out %2 % of the light within the %3 µrad that the beamline may pass; set source.aperture_urad to 0 to take all of it</source>
        <translation>波荡器 %1 µrad 的半孔径角遗漏了光束线可能通过的 %3 µrad 内 %2 % 的光；将 source.aperture_urad 设为 0 即可全部计入</translation>
    </message>
    <message>
        <source>%1: the height map does not cover the surface, and %2 % of the rays land beside it and are lost; check its unit and its place, or give the surface a smaller outline</source>
        <translation>%1：高度图未覆盖整个表面，%2 % 的光线落在其外而丢失；请检查其单位和位置，或缩小表面的外形</translation>
    </message>
    <message>
        <source>%1: the ruling&apos;s table does not cover the surface, and %2 % of the rays land beside it and are lost; extend it, or give the surface a smaller outline</source>
        <translation>%1：刻线表未覆盖整个表面，%2 % 的光线落在其外而丢失；请扩展该表，或缩小表面的外形</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; cannot be traced: %2</source>
        <translation>无法追迹分支“%1”：%2</translation>
    </message>
    <message>
        <source>the branch &apos;%1&apos; is traced, since it is the first that can be</source>
        <translation>将追迹分支“%1”，它是第一个可以追迹的分支</translation>
    </message>
    <message>
        <source>no branch can be traced as it is; choose one to see why: %1</source>
        <translation>没有任何分支可以直接追迹；选择其中一个可查看原因：%1</translation>
    </message>
    <message>
        <source>The largest angle from an electron&apos;s axis at which light is emitted. 0 takes all the light that the first apertures can pass.</source>
        <translation>发光方向与电子轴线的最大夹角。0 表示取前几个光阑可能通过的全部光。</translation>
    </message>
    <message>
        <source>Profile lies</source>
        <translation>轮廓位置</translation>
    </message>
    <message>
        <source>The file&apos;s positions count from the pole, or the profile is centred on the outline. Automatic centres a profile that would lie wholly to one side of the outline&apos;s centre.</source>
        <translation>文件中的位置从极点起算，或将轮廓置于外形的中心。“自动”会把完全位于外形中心一侧的轮廓居中。</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>the table covers %1 to %2 eV, and %3 to %4 eV are needed; as in SHADOW3, its ends are continued as straight lines, which are not the material&apos;s constants</source>
        <translation>此表覆盖 %1 至 %2 eV，而需要 %3 至 %4 eV；与 SHADOW3 一样，其两端按直线外推，所得并非该材料的真实常数</translation>
    </message>
    <message>
        <source>no parameter is chosen for the scan, or its element was removed; choose one</source>
        <translation>尚未选择扫描参数，或其所属元件已被移除；请选择一个参数</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; has %2 columns; give it %3</source>
        <translation>数组“%1”有 %2 列；应为 %3 列</translation>
    </message>
    <message>
        <source>this is not a whole metadata file of DABAM; fetch it again</source>
        <translation>这不是完整的 DABAM 元数据文件；请重新获取</translation>
    </message>
    <message>
        <source>%1 is missing, or has a value that is not supported; mend it, or choose the profile&apos;s columns</source>
        <translation>%1 缺失或其值不受支持；请修正，或选择轮廓的列</translation>
    </message>
    <message>
        <source>this profile of the DABAM database is missing, and Skybeam downloads nothing; put it there, with %1</source>
        <translation>缺少 DABAM 数据库的这条轮廓，而 Skybeam 不下载任何内容；请把它和 %1 一起放到该处</translation>
    </message>
    <message>
        <source>a DABAM profile has its units in %1; put that file beside it, or choose the columns with their units</source>
        <translation>DABAM 轮廓的单位在 %1 中；请将该文件放在旁边，或选择各列及其单位</translation>
    </message>
    <message>
        <source>the structure &apos;%1&apos; is not understood; write it like [C,Pt]x30+Si</source>
        <translation>无法理解结构 &apos;%1&apos;；请写成 [C,Pt]x30+Si 的形式</translation>
    </message>
    <message>
        <source>nothing before the beam&apos;s place is free to move; switch on an element&apos;s Optimise figure, pitch or position, as in element3.free_figure=true</source>
        <translation>光束位置之前没有可调整的量；请为某个元件打开优化面形、俯仰或位置，例如 element3.free_figure=true</translation>
    </message>
    <message>
        <source>%1 follows other parameters, and cannot be varied; vary one of those</source>
        <translation>%1 跟随其他参数，不能改变；请改变那些参数之一</translation>
    </message>
    <message>
        <source>%1 cannot pass its neighbours</source>
        <translation>%1 不能越过相邻元件</translation>
    </message>
    <message>
        <source>a formula ties the source to an element that is to change; remove that formula</source>
        <translation>有公式将光源与要改变的元件关联；请删除该公式</translation>
    </message>
    <message>
        <source>shadow4 has nothing for this value of %1; change it, or write SHADOW3&apos;s files</source>
        <translation>shadow4 不支持 %1 的这个值；请修改它，或写出 SHADOW3 的文件</translation>
    </message>
    <message>
        <source>shadow4 has an energy spread only for one photon energy; set source.bandwidth_ev or source.energy_spread to 0</source>
        <translation>shadow4 只在单一光子能量下支持能散；请将 source.bandwidth_ev 或 source.energy_spread 设为 0</translation>
    </message>
    <message>
        <source>the axis of the beam does not reach this element; mend the elements before it</source>
        <translation>光轴未到达此元件；请修正其上游的元件</translation>
    </message>
    <message>
        <source>the element stands in a focus, where it cannot make another; move it</source>
        <translation>元件位于焦点处，无法再形成焦点；请移动它</translation>
    </message>
    <message>
        <source>that focus would take %1 lenses; change their radius or their material</source>
        <translation>该焦点需要 %1 片透镜；请改变其半径或材料</translation>
    </message>
    <message>
        <source>the focus at %1 m must lie beyond the element; choose a later place</source>
        <translation>%1 m 处的焦点必须位于元件之后；请选择更靠后的位置</translation>
    </message>
    <message>
        <source>element %1 cannot be focused; choose a lens, a KB pair, or a sphere, toroid, ellipsoid or bender</source>
        <translation>元件 %1 无法聚焦；请选择透镜、KB 镜对，或球面镜、超环面镜、椭球镜或压弯镜</translation>
    </message>
    <message>
        <source>no odd harmonic of the undulator reaches %1 eV with K up to %2; allow a larger K, or change the period</source>
        <translation>K 不超过 %2 时，波荡器没有奇次谐波能达到 %1 eV；请允许更大的 K，或改变周期</translation>
    </message>
    <message>
        <source>this source has no one photon energy that an element could follow; type the element&apos;s own</source>
        <translation>此光源没有可供元件跟随的单一光子能量；请输入元件自身的能量</translation>
    </message>
    <message>
        <source>these lenses do not focus; check their shape and their material</source>
        <translation>这些透镜不聚焦；请检查其形状和材料</translation>
    </message>
    <message>
        <source>the formulas never come to rest, since one sets what it follows or what is tuned; remove it</source>
        <translation>公式始终无法稳定，因为其中一个设置了它所依赖的量或被调谐的量；请删除它</translation>
    </message>
    <message>
        <source>it ends too soon; complete it</source>
        <translation>它过早结束；请补全</translation>
    </message>
    <message>
        <source>it is not understood from &apos;%1&apos; on; use numbers, parameters, + - * / ^ and brackets</source>
        <translation>从 &apos;%1&apos; 起无法理解；请使用数字、参数、+ - * / ^ 和括号</translation>
    </message>
    <message>
        <source>it is nested too deeply; simplify it</source>
        <translation>嵌套过深；请简化</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;; use sqrt, abs, exp, log, sin, cos, tan, asin, acos, atan, round, min or max</source>
        <translation>没有函数 &apos;%1&apos;；请使用 sqrt、abs、exp、log、sin、cos、tan、asin、acos、atan、round、min 或 max</translation>
    </message>
    <message>
        <source>%1.formulas holds &apos;%2&apos;; write KEY = EXPRESSION, once for each key</source>
        <translation>%1.formulas 含有 &apos;%2&apos;；请写成 键 = 表达式，每个键一次</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有数值 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>there is no number &apos;%1&apos;; name one like source.energy_ev or element2.position_m</source>
        <translation>没有数值 &apos;%1&apos;；请指定如 source.energy_ev 或 element2.position_m 的名称</translation>
    </message>
    <message>
        <source>it depends on itself; break the circle</source>
        <translation>它依赖于自身；请打破循环</translation>
    </message>
    <message>
        <source>it gives no finite number; check its roots and divisions</source>
        <translation>它得不出有限的数；请检查开方和除法</translation>
    </message>
    <message>
        <source>that parameter is not in use; change the choice that it belongs to</source>
        <translation>该参数未被使用；请更改其所属的选项</translation>
    </message>
    <message>
        <source>the formula for %1: %2</source>
        <translation>%1 的公式：%2</translation>
    </message>
    <message>
        <source>this is a second camera; keep only the one that you want, as cam0</source>
        <translation>这是第二台相机；请只保留所需的一台，并命名为 cam0</translation>
    </message>
    <message>
        <source>the YAML is damaged or cut short (%1); copy the file again</source>
        <translation>YAML 已损坏或不完整（%1）；请重新复制文件</translation>
    </message>
    <message>
        <source>both &apos;%1&apos; and &apos;%2&apos; give the same thing; remove one</source>
        <translation>“%1”和“%2”给出同一内容；请删除其一</translation>
    </message>
    <message>
        <source>the distortion model &apos;%1&apos; is not read; calibrate with plumb_bob, rational_polynomial or equidistant</source>
        <translation>不支持畸变模型“%1”；请用 plumb_bob、rational_polynomial 或 equidistant 标定</translation>
    </message>
    <message>
        <source>the file gives no distortion; add distortion_coefficients, with five zeros if the lens has none</source>
        <translation>文件未给出畸变；请添加 distortion_coefficients，镜头无畸变时写五个零</translation>
    </message>
    <message>
        <source>the camera model &apos;%1&apos; is not read; calibrate a pinhole</source>
        <translation>不支持相机模型“%1”；请按针孔模型标定</translation>
    </message>
    <message>
        <source>four coefficients may be a pinhole&apos;s or a fisheye&apos;s; say which as camera.lens (--lens)</source>
        <translation>四个系数可能属于针孔或鱼眼模型；请用 camera.lens (--lens) 指明</translation>
    </message>
    <message>
        <source>distortion_coefficients has %1 numbers; OpenCV writes 4, 5, 8, 12 or 14, and 4 for a fisheye</source>
        <translation>distortion_coefficients 有 %1 个数；OpenCV 写出 4、5、8、12 或 14 个，鱼眼为 4 个</translation>
    </message>
    <message>
        <source>the terms of a thin prism or a tilted sensor are not simulated; calibrate without them</source>
        <translation>不模拟薄棱镜或传感器倾斜项；请不带这些项标定</translation>
    </message>
    <message>
        <source>the file gives no size of the picture; add image_width and image_height, in pixels</source>
        <translation>文件未给出图像尺寸；请添加以像素计的 image_width 和 image_height</translation>
    </message>
    <message>
        <source>binning and a region of interest are not read; calibrate the picture as it is taken</source>
        <translation>不读取像素合并和感兴趣区域；请按实际拍摄的图像标定</translation>
    </message>
    <message>
        <source>the file has no camera_matrix, nor fx, fy, cx and cy, at its top level; copy the calibration there</source>
        <translation>文件顶层既没有 camera_matrix，也没有 fx、fy、cx 和 cy；请把标定数据复制到顶层</translation>
    </message>
    <message>
        <source>camera_matrix must be the nine numbers fx 0 cx, 0 fy cy, 0 0 1; check that it is the right file</source>
        <translation>camera_matrix 必须是九个数 fx 0 cx, 0 fy cy, 0 0 1；请检查文件是否正确</translation>
    </message>
    <message>
        <source>a skew of the pixels is not simulated; calibrate without it</source>
        <translation>不模拟像素倾斜；请不带该项标定</translation>
    </message>
    <message>
        <source>a calibration is not written as %1; end the name in .yml, .xml or .json</source>
        <translation>标定不能写成 %1；请以 .yml、.xml 或 .json 结尾</translation>
    </message>
    <message>
        <source>the built-in catalogue is damaged; install Skybeam again</source>
        <translation>内置星表已损坏；请重新安装 Skybeam</translation>
    </message>
    <message>
        <source>a line of two-line elements has 69 characters in fixed columns; copy it again, with its blanks</source>
        <translation>两行根数的每行有 69 个固定列位的字符；请连同空格重新复制</translation>
    </message>
    <message>
        <source>this line&apos;s checksum should be %1; copy it again, or mend its last digit</source>
        <translation>此行的校验和应为 %1；请重新复制，或改正末位数字</translation>
    </message>
    <message>
        <source>the element</source>
        <translation>轨道根数</translation>
    </message>
    <message>
        <source>two-line elements need a line 1 and then a line 2; copy them again</source>
        <translation>两行根数需要第 1 行及随后的第 2 行；请重新复制</translation>
    </message>
    <message>
        <source>an OEM holds one satellite; leave input.satellite out</source>
        <translation>OEM 只含一颗卫星；请去掉 input.satellite</translation>
    </message>
    <message>
        <source>this holds no two-line elements, no CCSDS OMM and no OEM as text; check that it is the right file</source>
        <translation>此文件既无两行根数，也非 CCSDS OMM 或文本格式的 OEM；请检查文件是否正确</translation>
    </message>
    <message>
        <source>these elements are of type %1, and not for SGP4; get those of type 0</source>
        <translation>这些根数属于类型 %1，不适用于 SGP4；请获取类型 0 的根数</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short; copy the file again</source>
        <translation>JSON 已损坏或不完整；请重新复制文件</translation>
    </message>
    <message>
        <source>this row does not fit the headings; copy the file again</source>
        <translation>此行与表头不符；请重新复制文件</translation>
    </message>
    <message>
        <source>these elements lack %1; copy them again</source>
        <translation>这些根数缺少 %1；请重新复制</translation>
    </message>
    <message>
        <source>the epoch of these elements is no date; copy them again</source>
        <translation>这些根数的历元不是有效日期；请重新复制</translation>
    </message>
    <message>
        <source>no satellite here is &apos;%1&apos;; give its name or its catalogue number as the file has it</source>
        <translation>这里没有卫星“%1”；请按文件中的写法给出其名称或编目号</translation>
    </message>
    <message>
        <source>%1 satellites could be meant, such as %2; choose one by its name or number as input.satellite (--satellite)</source>
        <translation>有 %1 颗卫星符合，例如 %2；请用 input.satellite（--satellite）按名称或编号选择一颗</translation>
    </message>
    <message>
        <source>the file holds no state; copy it again</source>
        <translation>文件不含状态矢量；请重新复制</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of an OEM; correct it, or make the line a COMMENT</source>
        <translation>“%1”不是 OEM 的关键字；请改正，或将此行改为 COMMENT</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is not read; export the orbit with %3</source>
        <translation>不支持 %1“%2”；请用 %3 导出轨道</translation>
    </message>
    <message>
        <source>the date &apos;%1&apos; cannot be read; write it like 2026-03-20T12:00:00</source>
        <translation>无法读取日期“%1”；请写成 2026-03-20T12:00:00 的形式</translation>
    </message>
    <message>
        <source>this state is no orbit about the Earth; give kilometres, and kilometres a second</source>
        <translation>此状态不是绕地轨道；请以千米和千米每秒给出</translation>
    </message>
    <message>
        <source>the response is to come from a file; name one as input.response_file (--response-file)</source>
        <translation>响应应来自文件；请用 input.response_file (--response-file) 指定</translation>
    </message>
    <message>
        <source>the band is empty; make exposure.band_to_nm larger than band_from_nm</source>
        <translation>波段为空；请使 exposure.band_to_nm 大于 band_from_nm</translation>
    </message>
    <message>
        <source>blurring so many stars so far</source>
        <translation>对这么多恒星做这么大的模糊</translation>
    </message>
    <message>
        <source>the orbit is to come from a file; name one as input.orbit_file (--orbit-file)</source>
        <translation>轨道应来自文件；请用 input.orbit_file (--orbit-file) 指定</translation>
    </message>
    <message>
        <source>an observer needs a date; give orbit.date (--date), like 2026-03-20T12:00:00</source>
        <translation>观测者需要日期；请给出 orbit.date (--date)，如 2026-03-20T12:00:00</translation>
    </message>
    <message>
        <source>the attitude file starts at %1, which is time 0; leave orbit.date out, and choose the time with sequence.start_s</source>
        <translation>姿态文件始于 %1，即时刻 0；请去掉 orbit.date，并用 sequence.start_s 选择时刻</translation>
    </message>
    <message>
        <source>this attitude follows an orbit; give one as input.orbit_file (--orbit-file), or by orbit.altitude_km</source>
        <translation>此姿态依赖轨道；请用 input.orbit_file (--orbit-file) 或 orbit.altitude_km 给出</translation>
    </message>
    <message>
        <source>frame %1 is answered, and the sequence has only %2; give the parameters that made the frames</source>
        <translation>第 %1 帧有答案，但序列只有 %2 帧；请给出生成这些帧所用的参数</translation>
    </message>
    <message>
        <source>most answers are wrong; check that these parameters made the frames, and the conventions attitude.scalar, attitude.sense and qualification.answers_roll</source>
        <translation>多数答案有误；请检查这些帧是否由这些参数生成，并检查约定 attitude.scalar、attitude.sense 和 qualification.answers_roll</translation>
    </message>
    <message>
        <source>this lens has no term &apos;%1&apos;; choose from aspect, axis, k1 to k4, and for a pinhole k5, k6, p1 and p2</source>
        <translation>此镜头没有“%1”项；请从 aspect、axis、k1 至 k4 中选择，针孔模型还有 k5、k6、p1 和 p2</translation>
    </message>
    <message>
        <source>only %1 stars are bright enough to measure and not saturated; add photographs, or change the exposure</source>
        <translation>只有 %1 颗星足够亮且未饱和；请增加照片或改变曝光</translation>
    </message>
    <message>
        <source>a calibration needs photographs of the sky; name one, or their folder, as input.photograph</source>
        <translation>标定需要星空照片；请用 input.photograph 指定一张照片或其文件夹</translation>
    </message>
    <message>
        <source>this folder holds %1 pictures; keep at most %2 for a calibration</source>
        <translation>此文件夹有 %1 幅图像；标定最多保留 %2 幅</translation>
    </message>
    <message>
        <source>this photograph is left out: %1</source>
        <translation>已略去此照片：%1</translation>
    </message>
    <message>
        <source>this photograph is mirrored, which no lens explains; switch input.mirrored (--mirrored)</source>
        <translation>此照片是镜像的，任何镜头都无法解释；请切换 input.mirrored (--mirrored)</translation>
    </message>
    <message>
        <source>%1% of the picture is saturated, and the stars are lost in it; shorten the exposure, or turn away from the light</source>
        <translation>图像的 %1% 已饱和，恒星被淹没；请缩短曝光或避开强光</translation>
    </message>
    <message>
        <source>too few stars: %1 were found, and identification needs %2; lengthen the exposure, or lower solver.threshold_sigma</source>
        <translation>恒星太少：找到 %1 颗，识别需要 %2 颗；请延长曝光或降低 solver.threshold_sigma</translation>
    </message>
    <message>
        <source>too few stars: only %1 of the %2 that were found stand well above the noise, and identification needs %3; lengthen the exposure</source>
        <translation>恒星太少：找到的 %2 颗中只有 %1 颗明显高于噪声，识别需要 %3 颗；请延长曝光</translation>
    </message>
    <message>
        <source>no part of the sky matches the %1 stars that were found, at a field of view from %2° to %3°; if the scale is another, give it as --fov</source>
        <translation>在 %2° 至 %3° 的视场下，没有天区与找到的 %1 颗星匹配；若比例尺不同，请用 --fov 给出</translation>
    </message>
    <message>
        <source>the scale is wrong: the stars match at a field of view of %1°, and not at %2°; correct the camera, or leave its scale out</source>
        <translation>比例尺有误：恒星在 %1° 而非 %2° 的视场下匹配；请改正相机参数，或不给出比例尺</translation>
    </message>
    <message>
        <source>no part of the sky matches the %1 stars that were found, at a field of view of %2°; check the scale and the distortion, and that the catalogue reaches these stars</source>
        <translation>在 %2° 的视场下，没有天区与找到的 %1 颗星匹配；请检查比例尺、畸变以及星表是否包含这些恒星</translation>
    </message>
    <message>
        <source>this camera has %1 x %2 pixels, and the photograph %3 x %4; take the calibration of that size</source>
        <translation>此相机为 %1 x %2 像素，而照片为 %3 x %4；请使用该尺寸的标定</translation>
    </message>
    <message>
        <source>the centroid at %1, %2 lies outside the camera&apos;s %3 x %4 pixels; give its size with --width and --height</source>
        <translation>位于 %1, %2 的质心超出相机的 %3 x %4 像素；请用 --width 和 --height 给出尺寸</translation>
    </message>
    <message>
        <source>this picture has %1 x %2 pixels, and the first of its folder %3 x %4; keep one camera&apos;s pictures in a folder</source>
        <translation>此图像为 %1 x %2 像素，而文件夹中第一幅为 %3 x %4；一个文件夹请只放一台相机的图像</translation>
    </message>
    <message>
        <source>Date and orbit</source>
        <translation>日期与轨道</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观测者</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>无</translation>
    </message>
    <message>
        <source>At the Earth&apos;s centre</source>
        <translation>位于地心</translation>
    </message>
    <message>
        <source>In an orbit</source>
        <translation>在轨道上</translation>
    </message>
    <message>
        <source>By the orbit file</source>
        <translation>按轨道文件</translation>
    </message>
    <message>
        <source>Where the camera is. Any place sets the stars&apos; epoch and their aberration from the date.</source>
        <translation>相机所在位置。选定任一位置后，由日期决定恒星的历元和光行差。</translation>
    </message>
    <message>
        <source>Of time 0, in UTC, like 2026-03-20T12:00:00. Without one, that of the attitude file or the orbit file.</source>
        <translation>时刻 0 的 UTC 日期，如 2026-03-20T12:00:00。未给出时取姿态文件或轨道文件的日期。</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The semi-major axis, less the Earth&apos;s radius of 6378.137 km.</source>
        <translation>半长轴减去地球半径 6378.137 km。</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Against the equator of J2000.</source>
        <translation>相对于 J2000 赤道。</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>升交点</translation>
    </message>
    <message>
        <source>Its right ascension at the date.</source>
        <translation>其在该日期的赤经。</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>平近点角</translation>
    </message>
    <message>
        <source>At the date.</source>
        <translation>在该日期的值。</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>0 is a circle.</source>
        <translation>0 为圆。</translation>
    </message>
    <message>
        <source>Perigee</source>
        <translation>近地点</translation>
    </message>
    <message>
        <source>Its angle from the ascending node at the date.</source>
        <translation>其在该日期距升交点的角度。</translation>
    </message>
    <message>
        <source>Sun, Moon and Earth</source>
        <translation>日、月与地球</translation>
    </message>
    <message>
        <source>Shows them and the planets, with the stray light that they cause.</source>
        <translation>显示它们和行星，以及它们造成的杂散光。</translation>
    </message>
    <message>
        <source>Sun&apos;s exclusion angle</source>
        <translation>太阳规避角</translation>
    </message>
    <message>
        <source>The baffle is made for a Sun this far from the boresight. A nearer one counts as blinding.</source>
        <translation>遮光罩按太阳偏离视轴此角度设计。更近即视为致盲。</translation>
    </message>
    <message>
        <source>Baffle&apos;s attenuation</source>
        <translation>遮光罩衰减</translation>
    </message>
    <message>
        <source>The share of the light from that angle that is strewn over the sensor. A baffle file takes its place.</source>
        <translation>来自该角度的光中散射到传感器上的比例。遮光罩文件会取代它。</translation>
    </message>
    <message>
        <source>Earth&apos;s exclusion angle</source>
        <translation>地球规避角</translation>
    </message>
    <message>
        <source>A limb that is nearer to the boresight counts as blinding.</source>
        <translation>地球边缘离视轴更近即视为致盲。</translation>
    </message>
    <message>
        <source>Moon&apos;s exclusion angle</source>
        <translation>月球规避角</translation>
    </message>
    <message>
        <source>A Moon that is nearer to the boresight counts as blinding.</source>
        <translation>月球离视轴更近即视为致盲。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>解算器</translation>
    </message>
    <message>
        <source>The camera&apos;s</source>
        <translation>取自相机</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The camera&apos;s is trusted to a tenth. An unknown field of view may be 5° to 90° wide. Automatic takes a photograph&apos;s as unknown.</source>
        <translation>相机的比例尺按误差不超过一成采信。未知视场可为 5° 至 90°。自动模式把照片的比例尺视为未知。</translation>
    </message>
    <message>
        <source>A star must stand so many standard deviations above the sky, in the smoothed picture.</source>
        <translation>在平滑后的图像中，恒星须高出天空背景这么多个标准差。</translation>
    </message>
    <message>
        <source>Stars used</source>
        <translation>使用的星数</translation>
    </message>
    <message>
        <source>Only so many of the brightest are measured.</source>
        <translation>只测量最亮的这么多颗。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>In a folder of frames, looks for the stars where the frames before have led.</source>
        <translation>处理一个文件夹的帧时，在前几帧预示的位置寻找恒星。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>标定</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>拟合项</translation>
    </message>
    <message>
        <source>Those to fit beside the focal length, from aspect, axis, k1 to k6, p1 and p2. Without any, those that the stars call for.</source>
        <translation>除焦距外要拟合的项，可选 aspect、axis、k1 至 k6、p1 和 p2。未给出时按恒星数据的需要选取。</translation>
    </message>
    <message>
        <source>Qualification</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>So many random ones are solved as the camera stands, and a quarter as many at each point of the curves.</source>
        <translation>按当前相机设置解算这么多个随机姿态，曲线的每个点再解算其四分之一。</translation>
    </message>
    <message>
        <source>Of the curves against the rate and the exposure time. 0 leaves the curves out.</source>
        <translation>角速度曲线和曝光时间曲线的点数。0 表示不画曲线。</translation>
    </message>
    <message>
        <source>Fastest rate</source>
        <translation>最大角速度</translation>
    </message>
    <message>
        <source>Of the curve. 0 takes the rate that trails a star over 80 pixels.</source>
        <translation>曲线的上限。0 表示取使星像拖尾 80 像素的角速度。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Its length, if the observer has a place. 0 takes one orbit, or without an orbit a year.</source>
        <translation>观测者有位置时的时间线长度。0 表示一圈轨道，无轨道时为一年。</translation>
    </message>
    <message>
        <source>Answers&apos; roll</source>
        <translation>答案的滚转角</translation>
    </message>
    <message>
        <source>Through east</source>
        <translation>经东</translation>
    </message>
    <message>
        <source>Through west</source>
        <translation>经西</translation>
    </message>
    <message>
        <source>Which way another program counts its roll from north. tetra3 and cedar-solve count through west.</source>
        <translation>另一程序自北起量滚转角的方向。tetra3 和 cedar-solve 经西计量。</translation>
    </message>
    <message>
        <source>these elements give no orbit at %1 (%2); get elements of that date</source>
        <translation>这些根数在 %1 给不出轨道（%2）；请获取该日期的根数</translation>
    </message>
    <message>
        <source>the orbit dips into the Earth; raise orbit.altitude_km, or lower orbit.eccentricity</source>
        <translation>轨道进入地球内部；请增大 orbit.altitude_km 或减小 orbit.eccentricity</translation>
    </message>
    <message>
        <source>the date %1 lies %2 days from the epoch of these elements, %3, and they drift by kilometres a day; get elements of that date</source>
        <translation>日期 %1 距这些根数的历元 %3 有 %2 天，而根数每天漂移数千米；请获取该日期的根数</translation>
    </message>
    <message>
        <source>the date %1 lies outside this ephemeris, which runs from %2 to %3; give a date within it</source>
        <translation>日期 %1 超出此星历的范围（%2 至 %3）；请给出范围内的日期</translation>
    </message>
    <message>
        <source>the states around %1 do not join into an orbit; export them at shorter steps, and check the unit of their velocities</source>
        <translation>%1 前后的状态无法连成轨道；请以更短的步长导出，并检查速度的单位</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>the year %1 lies outside the ephemeris of the Sun, which runs from 1900 to 2100; give another date</source>
        <translation>%1 年超出太阳星历的范围（1900 至 2100 年）；请给出其他日期</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number of a Difmap model; write it like 1.25, or like 1.25v to fit it, with blanks between the numbers and ! before a comment</source>
        <translation>“%1”不是 Difmap 模型中的数；请写成 1.25，要拟合则写成 1.25v，数字之间用空格，注释前加 !</translation>
    </message>
    <message>
        <source>a component has at most 9 numbers, and this line has %1; give each its own line</source>
        <translation>一个成分至多有 9 个数，而此行有 %1 个；请每个成分各占一行</translation>
    </message>
    <message>
        <source>the type %1 is not read; use 0 for a point, 1 for a Gaussian, 2 for a disc, 3 for a sphere or 4 for a ring</source>
        <translation>不读取类型 %1；请用 0 表示点，1 表示高斯，2 表示圆盘，3 表示球，4 表示环</translation>
    </message>
    <message>
        <source>the major axis, the axial ratio and the frequency cannot be negative</source>
        <translation>长轴、轴比和频率不能为负</translation>
    </message>
    <message>
        <source>the component is larger than the sky; give its lengths in milliarcseconds</source>
        <translation>该成分比天空还大；请以毫角秒给出其长度</translation>
    </message>
    <message>
        <source>a spectral index must lie within ±50, and needs a frequency in Hz before it</source>
        <translation>谱指数须在 ±50 以内，且前面需要有以 Hz 为单位的频率</translation>
    </message>
    <message>
        <source>a v marks a number that cannot be fitted: the shape of a point, the angle of a round component, the type or the frequency</source>
        <translation>v 标在了无法拟合的数上：点的形状、圆形成分的角度、类型或频率</translation>
    </message>
    <message>
        <source>the model has no component with flux; write a line like 1v 0v 0v 0.5v</source>
        <translation>模型中没有带流量的成分；请写一行，如 1v 0v 0v 0.5v</translation>
    </message>
    <message>
        <source>the model ends in a backslash; add the rest of that line</source>
        <translation>模型以反斜杠结尾；请补全该行</translation>
    </message>
    <message>
        <source>the line needs from %1 to %2 numbers, and has %3; correct it</source>
        <translation>此行需要 %1 至 %2 个数，实际有 %3 个；请改正</translation>
    </message>
    <message>
        <source>the errors of the positions are not simulated</source>
        <translation>不模拟位置的误差</translation>
    </message>
    <message>
        <source>the file needs one line, with a longitude and a latitude</source>
        <translation>该文件需要一行，包含经度和纬度</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no keyword of friendlyVRI or APSYNSIM; correct or remove it</source>
        <translation>“%1”不是 friendlyVRI 或 APSYNSIM 的关键字；请改正或删除</translation>
    </message>
    <message>
        <source>only the first array and its latitude are read, and not %1; the section observing sets the rest</source>
        <translation>只读取第一个阵列及其纬度，不读取 %1；其余由 observing 一节设置</translation>
    </message>
    <message>
        <source>an antenna of katpoint starts like m000, -30:42:39.8, 21:26:38.0, 1086.6; correct the line</source>
        <translation>katpoint 的天线行应以 m000, -30:42:39.8, 21:26:38.0, 1086.6 的形式开头；请更正该行</translation>
    </message>
    <message>
        <source>UVFITS needs spectral windows with the same correlations and the same number of evenly spaced channels; split the data into such windows</source>
        <translation>UVFITS 要求各频谱窗具有相同的相关量和相同数目的等间隔通道；请将数据拆分成这样的频谱窗</translation>
    </message>
    <message>
        <source>each spectral window has a polarisation of its own; undo that with pyuvdata&apos;s remove_flex_pol</source>
        <translation>每个频谱窗各有自己的偏振；请用 pyuvdata 的 remove_flex_pol 撤销</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, damaged or packed in a way that is not read; if this is UVH5, write it again with pyuvdata</source>
        <translation>“%1”缺失、损坏，或采用了不支持的压缩方式；如果这是 UVH5，请用 pyuvdata 重新写出</translation>
    </message>
    <message>
        <source>open up to four files of visibilities with one Difmap model, or one layout and one sky</source>
        <translation>请打开至多四个可见度文件和一个 Difmap 模型，或一个布局和一个天空</translation>
    </message>
    <message>
        <source>closure quantities and self-calibration need at least three antennas, and the data name %1; open a UVFITS file or a Measurement Set with more</source>
        <translation>闭合量和自校准至少需要三面天线，而数据中有 %1 面；请打开天线更多的 UVFITS 文件或 Measurement Set</translation>
    </message>
    <message>
        <source>only the data of one file can be saved; name a single file, or switch map.save_data off</source>
        <translation>只能保存一个文件的数据；请只给出一个文件，或关闭 map.save_data</translation>
    </message>
    <message>
        <source>a closure phase needs three different antennas, and a closure amplitude four</source>
        <translation>闭合相位需要三面不同的天线，闭合幅度需要四面</translation>
    </message>
    <message>
        <source>the antennas %1 have no data together; choose others</source>
        <translation>天线 %1 没有共同的数据；请另选</translation>
    </message>
    <message>
        <source>the data cannot tell the free numbers of component %1 apart; remove one that repeats another, or take the v from what the data do not measure</source>
        <translation>数据无法区分成分 %1 的自由参数；请删除重复的成分，或去掉数据测不到的参数后的 v</translation>
    </message>
    <message>
        <source>a bootstrap needs at least 10 trials, and 100 give its errors to a tenth</source>
        <translation>自助法至少需要 10 次，100 次可使误差精确到十分之一</translation>
    </message>
    <message>
        <source>no three antennas have a signal together, so there is no closure phase; average the data with input.average_s</source>
        <translation>没有三面天线同时有信号，因此没有闭合相位；请用 input.average_s 平均数据</translation>
    </message>
    <message>
        <source>%1 of the %2 samples are below twice their noise, and give no closure quantities; input.average_s would use them</source>
        <translation>%2 个样本中有 %1 个低于其噪声的两倍，给不出闭合量；用 input.average_s 可以利用它们</translation>
    </message>
    <message>
        <source>a fit to closure quantities needs a model to start from; give --model, or click on the map</source>
        <translation>拟合闭合量需要初始模型；请给出 --model，或在图上单击</translation>
    </message>
    <message>
        <source>component %1 has run away, to a flux or a size that these baselines cannot measure; start it nearer to the source, fix its size, or remove it</source>
        <translation>成分 %1 已发散，其流量或大小是这些基线测不到的；请让它从更接近源的地方开始、固定其大小，或删除它</translation>
    </message>
    <message>
        <source>the data support no component within the image; calibrate them, or widen the image</source>
        <translation>数据不支持图像内的任何成分；请校准数据，或扩大图像</translation>
    </message>
    <message>
        <source>the model has %1 free numbers, and the data only %2; fix some of them</source>
        <translation>模型有 %1 个自由参数，而数据只有 %2 个数；请固定其中一些</translation>
    </message>
    <message>
        <source>the model&apos;s visibilities are not finite; check its fluxes and spectral indices</source>
        <translation>模型的可见度不是有限值；请检查其流量和谱指数</translation>
    </message>
    <message>
        <source>the model misses the data by a chi-square of %1 for each number, so its components only sketch the source; add more, or calibrate the data with radio map</source>
        <translation>模型与数据的偏差为每个数卡方 %1，因此其分量只是源的粗略描述；请添加更多分量，或用 radio map 对数据定标</translation>
    </message>
    <message>
        <source>the fit has not converged in %1 iterations, so its errors do not hold; fit again from this model</source>
        <translation>拟合在 %1 次迭代内未收敛，其误差不可信；请从此模型再次拟合</translation>
    </message>
    <message>
        <source>polarisation needs a file with all four correlations; name one in input.file</source>
        <translation>偏振需要含全部四个相关量的文件；请在 input.file 中给出</translation>
    </message>
    <message>
        <source>the data do not give one diameter for all dishes, which the primary beam needs; give imaging.dish_m</source>
        <translation>数据没有给出初级波束所需的统一天线口径；请给出 imaging.dish_m</translation>
    </message>
    <message>
        <source>the frequencies lie too close together for a spectral index; add channels or a file of another band, or choose another kind of CLEAN</source>
        <translation>各频率过于接近，无法求谱指数；请增加通道或另一频段的文件，或改用其他 CLEAN</translation>
    </message>
    <message>
        <source>the shortest baselines see no flux; check the data</source>
        <translation>最短的基线没有测到流量；请检查数据</translation>
    </message>
    <message>
        <source>the cell is too coarse for an image from closure quantities; %1″ would suit the baselines</source>
        <translation>对于由闭合量成像，像元太大；%1″ 适合这些基线</translation>
    </message>
    <message>
        <source>no interval of %1 s has three antennas with baselines to each other, which a solution needs; remove some flags, or lengthen map.phase_interval_s</source>
        <translation>没有一个 %1 s 的时段具备求解所需的三面互有基线的天线；请去掉部分标记，或加长 map.phase_interval_s</translation>
    </message>
    <message>
        <source>the source is too faint to calibrate on: in intervals of %1 s an antenna&apos;s signal to noise is %2, and 3.5 is needed; lengthen map.phase_interval_s, or image the data as they are</source>
        <translation>源太暗，无法用于校准：在 %1 s 的时段内天线的信噪比为 %2，而需要 3.5；请加长 map.phase_interval_s，或直接对数据成像</translation>
    </message>
    <message>
        <source>no interval of %1 s has a solution; lengthen map.phase_interval_s, or lower map.min_snr</source>
        <translation>没有一个 %1 s 的时段有解；请加长 map.phase_interval_s，或降低 map.min_snr</translation>
    </message>
    <message>
        <source>%1 of the %2 samples have no solution in intervals of %3 s, and are flagged; a longer map.phase_interval_s would keep more</source>
        <translation>%2 个样本中有 %1 个在 %3 s 的时段内无解，已被标记；加长 map.phase_interval_s 可保留更多</translation>
    </message>
    <message>
        <source>no image was found that fits the data, since chi-square stays at %1 for each number; leave out map.compact_flux_jy, enlarge the image, or flag bad data</source>
        <translation>未找到与数据相符的图像，每个数的卡方仍为 %1；请去掉 map.compact_flux_jy、增大图像或标记坏数据</translation>
    </message>
    <message>
        <source>the map misses the data by a chi-square of %1 for each number, so its faint parts may be false; check that the image holds the whole source, and flag bad data</source>
        <translation>图像与数据的偏差为每个数 %1 的卡方，其暗弱部分可能是假的；请检查图像是否包含整个源，并标记坏数据</translation>
    </message>
    <message>
        <source>an image from closure quantities starts from no model; set map.method to hybrid to use it</source>
        <translation>由闭合量得到的图像不从模型开始；如需使用模型，请将 map.method 设为 hybrid</translation>
    </message>
    <message>
        <source>a table of scattering factors</source>
        <translation>散射因子表</translation>
    </message>
    <message>
        <source>no optical constants are known for atomic number %1 at %2 eV; use a material file there</source>
        <translation>原子序数 %1 在 %2 eV 处没有已知的光学常数；请在此使用材料文件</translation>
    </message>
    <message>
        <source>waves cannot be sampled here, and the rays&apos; spot is the answer: %1</source>
        <translation>此处无法对波采样，光线的光斑即为结果：%1</translation>
    </message>
    <message>
        <source>the grooves are too deep, or the order is too high, for the efficiency to be computed; check them, or type the efficiency</source>
        <translation>刻槽太深或级次太高，无法计算效率；请检查，或输入效率</translation>
    </message>
    <message>
        <source>its angles suggest no blaze; type the blaze angle, or tune the grating</source>
        <translation>由其角度无法确定闪耀角；请输入闪耀角，或调谐光栅</translation>
    </message>
    <message>
        <source>the beam&apos;s axis runs along its plane; check its angles</source>
        <translation>光轴与其平面平行；请检查其角度</translation>
    </message>
    <message>
        <source>%1: its efficiency is unknown, and so are the flux and the power behind it; choose its grooves and a coating of one material, or set element%2.grooves=typed and element%2.efficiency</source>
        <translation>%1：其效率未知，因此其后的通量和功率也未知；请选择槽形和单一材料的镀层，或设置 element%2.grooves=typed 和 element%2.efficiency</translation>
    </message>
    <message>
        <source>only a whole order has an efficiency; change the order, or type the efficiency</source>
        <translation>只有整数级次才有效率；请更改级次，或输入效率</translation>
    </message>
    <message>
        <source>the flux is that of grooves %1 nm deep, which suit its angles; type the real depth or blaze</source>
        <translation>通量按适合其角度的 %1 nm 槽深计算；请输入实际的槽深或闪耀角</translation>
    </message>
    <message>
        <source>the beam has no single focus before the grating; type the distance of the object</source>
        <translation>光束在光栅前没有唯一的焦点；请输入物距</translation>
    </message>
    <message>
        <source>there is no such grating in the beam; add one, or choose its number</source>
        <translation>光束中没有这样的光栅；请添加一块，或选择其编号</translation>
    </message>
    <message>
        <source>the grating&apos;s two angles are equal, so its ruling cannot focus; tune it to an energy</source>
        <translation>光栅的两个角度相等，其刻线无法聚焦；请把它调谐到某个能量</translation>
    </message>
    <message>
        <source>a ruling is designed only for a figure that is level at its pole; change the shape</source>
        <translation>只能为极点处水平的面形设计刻线；请更改面形</translation>
    </message>
    <message>
        <source>nothing lies behind the grating to focus on; type the distance of the focus</source>
        <translation>光栅后没有可聚焦的位置；请输入焦点的距离</translation>
    </message>
    <message>
        <source>the white beam&apos;s power is known only before %1; name a material in place of a file</source>
        <translation>白光功率只在此之前已知：%1；请用材料名称代替文件</translation>
    </message>
    <message>
        <source>so many rays</source>
        <translation>这么多光线</translation>
    </message>
    <message>
        <source>so few rays reach %1 that the loads from there on are uncertain by %2 % or more; raise power.rays, or put the narrowest slit before the first optic</source>
        <translation>到达 %1 的光线太少，此后各热负载的不确定度不低于 %2 %；请增大 power.rays，或将最窄的狭缝置于第一个光学元件之前</translation>
    </message>
    <message>
        <source>only an undulator with a period and a K has tuning curves; choose such a source</source>
        <translation>只有给定周期和 K 的波荡器才有调谐曲线；请选择这样的光源</translation>
    </message>
    <message>
        <source>the spectrum holds too many harmonics; lower its upper end, or treat the device as a wiggler</source>
        <translation>能谱含有太多谐波；请降低其上限，或把该装置当作扭摆器</translation>
    </message>
    <message>
        <source>an even harmonic has no Gaussian cone; choose an odd one</source>
        <translation>偶次谐波没有高斯锥；请选择奇次谐波</translation>
    </message>
    <message>
        <source>harmonic %1 of this period ends at %2 eV; choose a higher one, or a shorter period</source>
        <translation>此周期的第 %1 次谐波止于 %2 eV；请选择更高的谐波或更短的周期</translation>
    </message>
    <message>
        <source>it is turned so that it mixes the source&apos;s two axes; turn it by a multiple of 90°</source>
        <translation>它的旋转使光源的两个轴混合；请按 90° 的整数倍旋转</translation>
    </message>
    <message>
        <source>the beam&apos;s axis does not pass it; check its place and its angles</source>
        <translation>光轴不经过它；请检查其位置和角度</translation>
    </message>
    <message>
        <source>its crystallites scatter at random, so no wavefront leaves it; use rays</source>
        <translation>其晶粒随机散射，因此没有出射波前；请使用光线</translation>
    </message>
    <message>
        <source>the light before it is not in vacuum; start with a refractor</source>
        <translation>它之前的光不在真空中；请从折射面开始</translation>
    </message>
    <message>
        <source>the light does not return to vacuum behind it; add the surface where it does</source>
        <translation>光在它之后没有回到真空；请添加出射面</translation>
    </message>
    <message>
        <source>the source&apos;s light has too many modes; narrow the first slit, or use rays</source>
        <translation>光源的光模式太多；请关小第一道狭缝，或使用光线</translation>
    </message>
    <message>
        <source>the source&apos;s light has too many modes along %1; narrow the first slit in that direction, or use rays</source>
        <translation>光源的光沿 %1 方向的模式过多；请在该方向收窄第一个狭缝，或改用光线</translation>
    </message>
    <message>
        <source>no light passes it; check its place, its size and its thickness</source>
        <translation>没有光通过它；请检查其位置、尺寸和厚度</translation>
    </message>
    <message>
        <source>%1: rays cross each other on it, so it has no single wavefront; move it away from the focus, or give it a smaller outline</source>
        <translation>%1：光线在其上相交，因此没有单一波前；请把它移离焦点，或减小其轮廓</translation>
    </message>
    <message>
        <source>%1: the field behind it needs a grid of %2 × %3 points, which is too large; narrow the beam there, or lessen its errors</source>
        <translation>%1：其后的场需要 %2 × %3 点的网格，太大；请在该处收窄光束，或减小其误差</translation>
    </message>
    <message>
        <source>the source is too deep for waves that start in one plane; narrow the first slit</source>
        <translation>光源太深，不适用从一个平面出发的波；请关小第一道狭缝</translation>
    </message>
    <message>
        <source>no light of the source reaches the end; check the apertures</source>
        <translation>光源的光没有到达末端；请检查光阑</translation>
    </message>
    <message>
        <source>%1: the two axes are mixed so much here that the light&apos;s modes do not fit; narrow the beam before it</source>
        <translation>%1：两个轴在此混合过强，光的模式容纳不下；请在它之前收窄光束</translation>
    </message>
    <message>
        <source>the waves are those of %1 eV alone; the rest of the band blurs the spot by about %2 µm along %3</source>
        <translation>波只对应 %1 eV；通带的其余部分使光斑沿 %3 模糊约 %2 µm</translation>
    </message>
    <message>
        <source>the finest grids that fit still changed the result by %1 %</source>
        <translation>能容纳的最细网格仍使结果改变了 %1 %</translation>
    </message>
    <message>
        <source>the beam has very many modes</source>
        <translation>光束的模式非常多</translation>
    </message>
    <message>
        <source>only %1 rays get through, which show no spot, and waves cannot be sampled: %2</source>
        <translation>只有 %1 条光线通过，不足以显示光斑，且无法对波进行采样：%2</translation>
    </message>
    <message>
        <source>%1 diffracts, which rays leave out, and waves cannot be sampled: %2</source>
        <translation>%1 产生衍射，而光线不含衍射，且无法对波进行采样：%2</translation>
    </message>
    <message>
        <source>this source has no field, so the spot is that of rays; it leaves out diffraction, which would widen it by about %1 %</source>
        <translation>此光源没有场，因此光斑是光线的结果；未计入的衍射会使其展宽约 %1 %</translation>
    </message>
    <message>
        <source>the source has neither a size nor a spread of angles along one axis, which no wave can do; give it one of them</source>
        <translation>光源沿某个轴既无尺寸也无发散角，任何波都做不到；请给出其中之一</translation>
    </message>
    <message>
        <source>the undulator has no central cone at this energy; tune it to a harmonic</source>
        <translation>波荡器在此能量没有中心锥；请把它调谐到某个谐波</translation>
    </message>
    <message>
        <source>the waves hold the undulator&apos;s light within %1 µrad of its axis, and leave out the rings beyond, which have %2 % of the photons; a slit usually stops them</source>
        <translation>波包含波荡器轴线 %1 µrad 以内的光，未计入更外面占光子 %2 % 的光环；狭缝通常会挡住它们</translation>
    </message>
    <message>
        <source>the bending magnet sends no light into its fan at this energy; widen the fan</source>
        <translation>弯铁在此能量没有光进入其扇面；请加宽扇面</translation>
    </message>
    <message>
        <source>a wiggler or a file gives rays, but no field; choose another kind of source</source>
        <translation>扭摆器或文件只给出光线而没有场；请选择其他类型的光源</translation>
    </message>
    <message>
        <source>the source&apos;s acceptance does not act on waves; only the beamline&apos;s own apertures do</source>
        <translation>光源的接收范围对波不起作用；只有光束线自身的光阑起作用</translation>
    </message>
    <message>
        <source>%1 may be a period in hours, or degrees a day as in DAMIT&apos;s IAUspin file; name the file spin.txt for the first, or IAUspin.txt for the second</source>
        <translation>%1 可能是以小时计的周期，也可能是 DAMIT 的 IAUspin 文件中的每日度数；前者请把文件命名为 spin.txt，后者命名为 IAUspin.txt</translation>
    </message>
    <message>
        <source>by its name this is DAMIT&apos;s IAUspin file, which has five numbers and the epoch 2451545; mend it, or name it spin.txt if it holds a period</source>
        <translation>从名称看这是 DAMIT 的 IAUspin 文件，应有五个数且历元为 2451545；请修正，若其中是周期则命名为 spin.txt</translation>
    </message>
    <message>
        <source>a spin file has the pole and the period in its first line, and the epoch and the phase in its second; mend it</source>
        <translation>自转文件的第一行是自转极和周期，第二行是历元和相位；请修正</translation>
    </message>
    <message>
        <source>a value of the spin</source>
        <translation>自转的一个参数</translation>
    </message>
    <message>
        <source>the kernel gives no spin for the body %1; an asteroid&apos;s NAIF number is 2000000 plus its own</source>
        <translation>内核中没有天体 %1 的自转；小行星的 NAIF 编号是 2000000 加其自身编号</translation>
    </message>
    <message>
        <source>the kernel gives the spins of %1 bodies; choose one by its NAIF number (--spin-body)</source>
        <translation>内核给出了 %1 个天体的自转；请用 NAIF 编号选择一个（--spin-body）</translation>
    </message>
    <message>
        <source>the kernel lacks &apos;%1&apos;; add it</source>
        <translation>内核缺少 &apos;%1&apos;；请添加</translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks for a moving pole, a nutation or another frame, which a mod file cannot hold; remove that</source>
        <translation>&apos;%1&apos; 要求移动的自转极、章动或其他参考系，而 mod 文件无法表示；请删除</translation>
    </message>
    <message>
        <source>this is a frame or a spectrum, and only lightcurves are searched; name those alone</source>
        <translation>这是图像或频谱，而只有光变曲线会被搜索；请只指定光变曲线</translation>
    </message>
    <message>
        <source>this is an echo, which an inversion cannot use; fit it with &apos;start&apos; and &apos;reconstruct&apos;</source>
        <translation>这是回波，反演无法使用；请用 &apos;start&apos; 和 &apos;reconstruct&apos; 拟合</translation>
    </message>
    <message>
        <source>this action needs the key %1; add it</source>
        <translation>此操作需要键 %1；请添加</translation>
    </message>
    <message>
        <source>slice_read is not supported, since the points are written in order; remove it</source>
        <translation>不支持 slice_read，因为各点已按顺序写出；请删除</translation>
    </message>
    <message>
        <source>the plane misses the model; change slice_offset</source>
        <translation>平面与模型不相交；请修改 slice_offset</translation>
    </message>
    <message>
        <source>split_plane needs the four numbers a, b, c and d of the plane ax + by + cz + d = 0</source>
        <translation>split_plane 需要平面 ax + by + cz + d = 0 的四个数 a、b、c 和 d</translation>
    </message>
    <message>
        <source>only a model of one component can be split; keep one</source>
        <translation>只能分割单组件模型；请只保留一个组件</translation>
    </message>
    <message>
        <source>Refits</source>
        <translation>重新拟合次数</translation>
    </message>
    <message>
        <source>One standard error</source>
        <translation>一倍标准误差</translation>
    </message>
    <message>
        <source>no parameter is free, so the table has no errors; free those that were fitted</source>
        <translation>没有自由参数，因此表格没有误差；请放开拟合过的参数</translation>
    </message>
    <message>
        <source>the data hardly constrain the polar axis, and so the volume; views from other latitudes would</source>
        <translation>数据几乎不能约束极轴，因而也不能约束体积；其他纬度的观测可以</translation>
    </message>
    <message>
        <source>the model spins about its −z axis, which the table gives as the pole; spin.txt holds for the shape turned by 180° about its x axis</source>
        <translation>模型绕其 −z 轴自转，表中以该轴为极；spin.txt 适用于绕 x 轴转过 180° 的形状</translation>
    </message>
    <message>
        <source>spin.txt and spin.tpc cannot hold tumbling, libration or impulses, so they are not written</source>
        <translation>spin.txt 和 spin.tpc 无法表示翻滚、天平动或冲量，因此未写出</translation>
    </message>
    <message>
        <source>Tabulate</source>
        <translation>制表</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Error of the surface</source>
        <translation>表面误差</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Error of the pole</source>
        <translation>自转极误差</translation>
    </message>
    <message>
        <source>Save Table and Figures…</source>
        <translation>保存表格和插图…</translation>
    </message>
    <message>
        <source>the lightcurves have %1 points beyond their zero points, and a shape of degree %2 needs %3; add more, or lower the degree</source>
        <translation>扣除零点后光变曲线有 %1 个点，而 %2 阶形状需要 %3 个；请添加数据或降低阶数</translation>
    </message>
    <message>
        <source>all lightcurves see the body from within 20° of one direction, which does not show its pole; add curves or survey points from at least two more apparitions</source>
        <translation>所有光变曲线的观测方向相差不到 20°，无法显示自转极；请再添加至少两个可见期的曲线或巡天数据点</translation>
    </message>
    <message>
        <source>there are no lightcurves with a weight above 0; add some</source>
        <translation>没有权重大于 0 的光变曲线；请添加</translation>
    </message>
    <message>
        <source>the axis of the largest moment lies %1° from the spin axis, so such a body would tumble</source>
        <translation>最大惯量轴偏离自转轴 %1°，这样的天体会翻滚</translation>
    </message>
    <message>
        <source>the model misses these sets, by their reduced χ² over the echo or the curve: %1; the errors of the data may be too small, or the scattering too simple</source>
        <translation>按回波区或曲线的约化 χ²，模型不符合这些数据集：%1；可能是数据误差过小，或散射定律过于简单</translation>
    </message>
    <message>
        <source>the outline misses the chords of occultation %1 by %2 km; check their times, and the pole</source>
        <translation>轮廓与掩星 %1 的弦相差 %2 km；请检查其时间和自转极</translation>
    </message>
    <message>
        <source>the calibration of %1 is held at its limit; check the sdev, or give the frame the weight 0</source>
        <translation>%1 的定标因子已达到界限；请检查 sdev，或把该帧的权重设为 0</translation>
    </message>
    <message>
        <source>the plane meets the surface along %1 closed lines, and two parts need one; move it</source>
        <translation>平面与表面相交于 %1 条闭合曲线，而分成两部分需要恰好一条；请移动平面</translation>
    </message>
    <message>
        <source>the model does not enclose its origin, so it cannot be sampled; centre it first</source>
        <translation>模型未包含其原点，因此无法采样；请先居中</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; choose one of %3</source>
        <translation>%1 为 &apos;%2&apos;；请从 %3 中选择</translation>
    </message>
    <message>
        <source>the law &apos;%1&apos; cannot vary over the surface; set %2 to no in the par file</source>
        <translation>定律 &apos;%1&apos; 不能随表面位置变化；请在 par 文件中把 %2 设为 no</translation>
    </message>
    <message>
        <source>the band and the aperture hold too many fringes; narrow source.bandwidth_ev to what the beamline passes, or take the whole band from the spectrum job</source>
        <translation>带宽和孔径内的条纹过多；请将 source.bandwidth_ev 缩小到光束线能通过的范围，或用 spectrum 任务计算整个波段</translation>
    </message>
    <message>
        <source>a lesson has at most %1 steps; begin another</source>
        <translation>一门课程至多有 %1 步；请另建一门</translation>
    </message>
    <message>
        <source>step %1 builds on the job before it; record its start anew first</source>
        <translation>第 %1 步依赖它前面的任务；请先重新录制它的开始</translation>
    </message>
    <message>
        <source>a lesson&apos;s name ends in %1; choose such a name</source>
        <translation>课程的文件名以 %1 结尾；请选择这样的名称</translation>
    </message>
    <message>
        <source>the picture cannot be read (%1); save it again</source>
        <translation>无法读取图片（%1）；请重新保存</translation>
    </message>
    <message>
        <source>there is no kind of question &apos;%1&apos;</source>
        <translation>没有 &apos;%1&apos; 这种问题</translation>
    </message>
    <message>
        <source>these are not a lesson&apos;s answers (%1); have them handed in again</source>
        <translation>这不是课程的答案（%1）；请让学生重新提交</translation>
    </message>
    <message>
        <source>the answers have format %1, and this version reads up to %2; update Skybeam</source>
        <translation>答案的格式是 %1，而此版本最高只能读取 %2；请更新 Skybeam</translation>
    </message>
    <message>
        <source>the answers lack their first or their last line; have them handed in again</source>
        <translation>答案缺少第一行或最后一行；请让学生重新提交</translation>
    </message>
    <message>
        <source>this is not a whole pack of a lesson (%1); copy it again, or have it packed again</source>
        <translation>这不是完整的课程包（%1）；请重新复制或重新打包</translation>
    </message>
    <message>
        <source>a pack holds at most %1 files and %2 MB; give the lesson smaller data</source>
        <translation>课程包至多容纳 %1 个文件和 %2 MB；请给课程换用较小的数据</translation>
    </message>
    <message>
        <source>this cannot be packed (%1); check the file and its name</source>
        <translation>无法打包此文件（%1）；请检查文件及其名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no plain file within the pack&apos;s folder; have the lesson packed again</source>
        <translation>&apos;%1&apos; 不是课程包文件夹内的普通文件；请重新打包课程</translation>
    </message>
    <message>
        <source>a pack has one lesson at its top, and this has %1; have it packed again</source>
        <translation>课程包的顶层应有一门课程，而这里有 %1 门；请重新打包</translation>
    </message>
    <message>
        <source>a pack is unpacked only into a new or empty folder; name one</source>
        <translation>课程包只能解到新的或空的文件夹中；请指定一个</translation>
    </message>
    <message>
        <source>the file exists; choose another name, or replace it with --force</source>
        <translation>文件已存在；请另选名称，或用 --force 替换</translation>
    </message>
    <message>
        <source>this is a pack already; unpack it to change it</source>
        <translation>这已经是课程包；要修改请先解包</translation>
    </message>
    <message>
        <source>the results that were saved with %1 are not packed; give the step a job to run</source>
        <translation>随 %1 保存的结果不会打包；请让这一步运行一个任务</translation>
    </message>
    <message>
        <source>one of the lesson&apos;s data files names this by its whole path, which will not hold on another computer; name it there by a relative path</source>
        <translation>课程的某个数据文件用完整路径引用此文件，换一台计算机就会失效；请在那里改用相对路径</translation>
    </message>
    <message>
        <source>a pack&apos;s name ends in %1; choose such a name</source>
        <translation>课程包的文件名以 %1 结尾；请选择这样的名称</translation>
    </message>
    <message>
        <source>the braces of the equation &apos;%1&apos; do not match; mend them</source>
        <translation>公式 &apos;%1&apos; 的花括号不配对；请改正</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has a script within a script, which cannot be shown; write \exp(…), or name the inner part</source>
        <translation>公式 &apos;%1&apos; 的角标中还有角标，无法显示；请写 \exp(…)，或给内层部分另起名称</translation>
    </message>
    <message>
        <source>something in the equation &apos;%1&apos; lacks its argument; add one in braces</source>
        <translation>公式 &apos;%1&apos; 中缺少参数；请用花括号补上</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; is nested too deeply; split it</source>
        <translation>公式 &apos;%1&apos; 嵌套过深；请拆开</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has a higher root; write it as a power</source>
        <translation>公式 &apos;%1&apos; 含有高次根；请写成幂</translation>
    </message>
    <message>
        <source>equations have no command \%1; did you mean \%2?</source>
        <translation>公式中没有命令 \%1；您是指 \%2 吗？</translation>
    </message>
    <message>
        <source>equations have no command \%1; the manual lists those that they have</source>
        <translation>公式中没有命令 \%1；手册列出了可用的命令</translation>
    </message>
    <message>
        <source>in the equation &apos;%1&apos;, \text and \mathrm take plain words in braces; move the rest out</source>
        <translation>在公式 &apos;%1&apos; 中，\text 和 \mathrm 只接受花括号内的普通文字；请把其余部分移出</translation>
    </message>
    <message>
        <source>the equation &apos;%1&apos; has no end; close it, or write \$ for a dollar sign</source>
        <translation>公式 &apos;%1&apos; 没有结尾；请补上，或用 \$ 表示美元符号</translation>
    </message>
    <message>
        <source>this holds over %1 files; name the folder that has just the answers</source>
        <translation>这里有超过 %1 个文件；请指定只存放答案的文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be read (%1); name the one that has the answers</source>
        <translation>无法读取文件夹（%1）；请指定存放答案的文件夹</translation>
    </message>
    <message>
        <source>this is an earlier copy of %1, which counts in its place</source>
        <translation>这是 %1 的较早副本，以后者为准</translation>
    </message>
    <message>
        <source>this comes from the same sitting as %1; both count</source>
        <translation>此文件与 %1 出自同一次作答；两者都计入</translation>
    </message>
    <message>
        <source>this has the same student&apos;s name as %1; both count</source>
        <translation>此文件的学生姓名与 %1 相同；两者都计入</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>偏低</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>在容差之内</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>偏高</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已达到</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>this is passed over, as its name does not end in %1</source>
        <translation>此文件名不以 %1 结尾，已略过</translation>
    </message>
    <message>
        <source>no file here ends in %1; name the folder that has the answers</source>
        <translation>这里没有以 %1 结尾的文件；请指定存放答案的文件夹</translation>
    </message>
    <message>
        <source>its questions or right answers differ from the others&apos;; it counts under &apos;%1&apos;</source>
        <translation>其问题或正确答案与其他文件不同；计入 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; is not read; remove it, or write one of %2</source>
        <translation>字段“%1”不会被读取；请删除它，或写成以下之一：%2</translation>
    </message>
    <message>
        <source>this line has more values than the format names; mend one of them</source>
        <translation>此行的值多于格式所列的字段；请修正其中之一</translation>
    </message>
    <message>
        <source>this spectrum is no plain power law; give one logarithmic term, or the flux at the frequency that is observed</source>
        <translation>此谱不是简单幂律；请给出一个对数项，或观测频率处的流量</translation>
    </message>
    <message>
        <source>this source has a spectral index and no reference frequency; add one</source>
        <translation>此源有谱指数但没有参考频率；请补上</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is not read; write POINT or GAUSSIAN</source>
        <translation>类型“%1”不会被读取；请写 POINT 或 GAUSSIAN</translation>
    </message>
    <message>
        <source>this place is not on the sky; a plain number is in radians, so add deg</source>
        <translation>此位置不在天球上；不带单位的数按弧度处理，请加上 deg</translation>
    </message>
    <message>
        <source>nothing stands out of the images&apos; noise; leave them out</source>
        <translation>图像中没有任何内容高出噪声；请将其略去</translation>
    </message>
    <message>
        <source>chords are fitted only for a single body; leave them out</source>
        <translation>掩星弦只能对单个天体拟合；请将其略去</translation>
    </message>
    <message>
        <source>the system is %1 km across, which takes over %2 sky pixels; make those larger (pos_width)</source>
        <translation>系统跨度为 %1 km，需要超过 %2 个天空像素；请增大像素 (pos_width)</translation>
    </message>
    <message>
        <source>body %1 of the system has an illegal size or scattering law; mend its mod file</source>
        <translation>系统中天体 %1 的大小或散射定律不合法；请更正其 mod 文件</translation>
    </message>
    <message>
        <source>a figure&apos;s name ends in .png, .svg or .pdf; choose such a name</source>
        <translation>插图的文件名应以 .png、.svg 或 .pdf 结尾；请选择这样的名称</translation>
    </message>
    <message>
        <source>The project that repeats this run</source>
        <translation>可重复此次运行的项目</translation>
    </message>
    <message>
        <source>there is no result to report; press %1 first</source>
        <translation>没有可报告的结果；请先按“%1”</translation>
    </message>
    <message>
        <source>a report is a PDF or an HTML file; end its name with .pdf or .html</source>
        <translation>报告是 PDF 或 HTML 文件；请让名称以 .pdf 或 .html 结尾</translation>
    </message>
    <message>
        <source>a report needs a result; let the job finish, or stop it</source>
        <translation>报告需要结果；请等待任务完成或将其停止</translation>
    </message>
    <message>
        <source>the two pictures have no coordinates in common</source>
        <translation>两幅图像没有共同的坐标</translation>
    </message>
    <message>
        <source>a spectrum needs a cube, and a region that holds some of its pixels</source>
        <translation>谱需要一个数据立方，以及包含其部分像素的区域</translation>
    </message>
    <message>
        <source>View and measure FITS images and cubes.</source>
        <translation>查看并测量 FITS 图像和数据立方。</translation>
    </message>
    <message>
        <source>Measure regions of an image: their statistics, flux and length, and Gaussians.</source>
        <translation>测量图像的区域：统计量、通量、长度及高斯拟合。</translation>
    </message>
    <message>
        <source>The measurements as CSV, or for a name that ends in .reg the regions.</source>
        <translation>CSV 格式的测量值；若名称以 .reg 结尾，则为区域。</translation>
    </message>
    <message>
        <source>Follow regions through the planes of a cube.</source>
        <translation>沿数据立方的各平面测量区域。</translation>
    </message>
    <message>
        <source>A row for each plane and a column for each region, as CSV.</source>
        <translation>每个平面一行、每个区域一列的 CSV。</translation>
    </message>
    <message>
        <source>Trace the contours of an image, or those of a second image in the pixels of the first.</source>
        <translation>求图像的等值线，或第二幅图像在第一幅像素坐标中的等值线。</translation>
    </message>
    <message>
        <source>The pieces of the lines, as CSV.</source>
        <translation>各线段，CSV 格式。</translation>
    </message>
    <message>
        <source>%1 is %2, but the image has only %3; choose a lower one</source>
        <translation>%1 为 %2，但图像只有 %3 个；请选择较小的值</translation>
    </message>
    <message>
        <source>name a FITS image</source>
        <translation>请指定一幅 FITS 图像</translation>
    </message>
    <message>
        <source>the contours have over %1 pieces; choose levels further above the noise</source>
        <translation>等值线超过 %1 段；请选择更高于噪声的级别</translation>
    </message>
    <message>
        <source>these are CASA&apos;s regions; export them in the format of DS9</source>
        <translation>这是 CASA 的区域；请以 DS9 格式导出</translation>
    </message>
    <message>
        <source>this line holds words that are no properties; they are left out</source>
        <translation>此行含有不是属性的词，已略去</translation>
    </message>
    <message>
        <source>the coordinates &apos;%1&apos; are not supported; save the regions in icrs or image</source>
        <translation>不支持坐标 &apos;%1&apos;；请以 icrs 或 image 保存区域</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a shape nor a coordinate system of DS9; correct it, or start the line with #</source>
        <translation>&apos;%1&apos; 既不是 DS9 的形状也不是坐标系；请更正，或以 # 开始该行</translation>
    </message>
    <message>
        <source>the text %1 is not closed; add its closing sign</source>
        <translation>文本 %1 未闭合；请补上结束符号</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be 0 or 1</source>
        <translation>%1 为 &apos;%2&apos;；必须是 0 或 1</translation>
    </message>
    <message>
        <source>the property &apos;%1&apos; is not known, and is left out</source>
        <translation>属性 &apos;%1&apos; 未知，已略去</translation>
    </message>
    <message>
        <source>the brackets of &apos;%1&apos; do not match; close each that is opened</source>
        <translation>&apos;%1&apos; 的括号不匹配；请闭合每个括号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows a shape; put # before properties, and ; before another shape</source>
        <translation>形状之后出现 &apos;%1&apos;；请在属性前加 #，在下一个形状前加 ;</translation>
    </message>
    <message>
        <source>a compass is left out</source>
        <translation>罗盘标记已略去</translation>
    </message>
    <message>
        <source>the parts of a composite become regions of their own</source>
        <translation>复合区域的各部分成为独立的区域</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot have %2 numbers; write it as DS9 does, with points for decimals</source>
        <translation>&apos;%1&apos; 不能有 %2 个数；请按 DS9 的写法，小数用小数点</translation>
    </message>
    <message>
        <source>there are over %1 regions, or too many properties; divide the file</source>
        <translation>区域超过 %1 个或属性过多；请拆分文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; mixes units; give all its positions in one system, and all its sizes</source>
        <translation>&apos;%1&apos; 混用了单位；所有位置须用同一坐标系，所有尺寸亦然</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large; correct it</source>
        <translation>&apos;%1&apos; 过大；请更正</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no angle; write it like 13:29:52.7 or 202.47</source>
        <translation>&apos;%1&apos; 不是角度；请写成 13:29:52.7 或 202.47 的形式</translation>
    </message>
    <message>
        <source>the latitude %1° is beyond the pole; check the coordinate system</source>
        <translation>纬度 %1° 超出了极点；请检查坐标系</translation>
    </message>
    <message>
        <source>the size &apos;%1&apos; is negative; correct it</source>
        <translation>尺寸 &apos;%1&apos; 为负；请更正</translation>
    </message>
    <message>
        <source>the shape &apos;%1&apos; is not supported; draw it as a polygon</source>
        <translation>不支持形状 &apos;%1&apos;；请画成多边形</translation>
    </message>
    <message>
        <source>on the sky, the sectors of &apos;%1&apos; depend on the image that they were drawn on; save them in image coordinates</source>
        <translation>在天球坐标中，&apos;%1&apos; 的扇区取决于绘制时的图像；请以图像坐标保存</translation>
    </message>
    <message>
        <source>this file holds no region; check that it is the right file</source>
        <translation>此文件不含区域；请检查文件是否正确</translation>
    </message>
    <message>
        <source>the peak is narrower than the pixels, so no Gaussian describes it</source>
        <translation>峰比像素还窄，无法用高斯函数描述</translation>
    </message>
    <message>
        <source>no Gaussian lies within the region; draw it about one peak, with some ground</source>
        <translation>区域内没有高斯峰；请围绕一个峰绘制，并留出一些背景</translation>
    </message>
    <message>
        <source>no peak stands out of the noise in this region</source>
        <translation>此区域内没有明显高于噪声的峰</translation>
    </message>
    <message>
        <source>a fit needs from %1 to %2 pixels; change the region&apos;s size</source>
        <translation>拟合需要 %1 到 %2 个像素；请改变区域大小</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no level; write a list like 0.5, 10%, 3sigma</source>
        <translation>&apos;%1&apos; 不是级别；请写成 0.5, 10%, 3sigma 这样的列表</translation>
    </message>
    <message>
        <source>there are over %1 levels; give fewer</source>
        <translation>级别超过 %1 个；请减少</translation>
    </message>
    <message>
        <source>it is on the sky, and the picture has no sky coordinates</source>
        <translation>它位于天球上，而图像没有天球坐标</translation>
    </message>
    <message>
        <source>it was drawn on other axes</source>
        <translation>它是在其他坐标轴上绘制的</translation>
    </message>
    <message>
        <source>region %1 is a line, which holds no pixels; remove it</source>
        <translation>区域 %1 是一条线，不含像素；请将其删除</translation>
    </message>
    <message>
        <source>region %1 cannot be used: %2</source>
        <translation>区域 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>this view has no regions; draw some first</source>
        <translation>此视图没有区域；请先绘制</translation>
    </message>
    <message>
        <source>that view shows no picture yet</source>
        <translation>该视图尚未显示图像</translation>
    </message>
    <message>
        <source>the lower limit must lie below the upper one</source>
        <translation>下限必须低于上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number in a unit that fits; correct it</source>
        <translation>&apos;%1&apos; 不是带合适单位的数；请更正</translation>
    </message>
    <message>
        <source>a size must be positive, and larger than any hole</source>
        <translation>尺寸必须为正，且大于内孔</translation>
    </message>
    <message>
        <source>too few nodes surround x = %1 m, y = %2 m; export a finer mesh of the whole surface</source>
        <translation>x = %1 m、y = %2 m 周围的节点太少；请导出整个表面更细的网格</translation>
    </message>
    <message>
        <source>its nodes lie %1 m rms from any smooth surface; export only the optical surface, on a finer mesh</source>
        <translation>其节点与任何光滑表面的均方根距离为 %1 m；请用更细的网格只导出光学表面</translation>
    </message>
    <message>
        <source>the file %1 is missing, so its numbers are taken from the workspace&apos;s script that writes it</source>
        <translation>缺少文件 %1，因此其数值取自工作区中写出该文件的脚本</translation>
    </message>
</context>
<context>
    <name>skybeam::AnswerBook</name>
    <message>
        <source>Your earlier answers in %1 cannot be read, so the lesson starts afresh.</source>
        <translation>无法读取 %1 中您以前的答案，课程将重新开始。</translation>
    </message>
    <message>
        <source>Your answers are not being saved, so hand them in before you close the window. %1</source>
        <translation>您的答案未能保存，请在关闭窗口之前提交。%1</translation>
    </message>
</context>
<context>
    <name>skybeam::AnswerInput</name>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>您的答案</translation>
    </message>
    <message>
        <source>Go on without reaching the goal.</source>
        <translation>不达到目标，直接继续。</translation>
    </message>
    <message>
        <source>You have seen the result, so your answer stays.</source>
        <translation>您已看过结果，所以答案不能再改。</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Type a number, such as %1.</source>
        <translation>请输入一个数，例如 %1。</translation>
    </message>
    <message>
        <source>Type a number, such as %1. Without a unit it is in %2.</source>
        <translation>请输入一个数，例如 %1。不写单位时按 %2 计。</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>已达到：%1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::CardList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Each fit, scan, map and study leaves a card here. Keep adds one for what the views show now.</source>
        <translation>每次拟合、扫描、成图和研究都会在此留下一张卡片。“保留”会为视图当前显示的内容添加一张。</translation>
    </message>
</context>
<context>
    <name>skybeam::ChoiceCard</name>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>您的预测</translation>
    </message>
</context>
<context>
    <name>skybeam::ColumnDialog</name>
    <message>
        <source>Choose the Columns…</source>
        <translation>选择各列…</translation>
    </message>
    <message>
        <source>%1: Columns of %2</source>
        <translation>%1：%2 的列</translation>
    </message>
    <message>
        <source>Say what each column holds, and in which unit. Columns that are not needed can stay unread.</source>
        <translation>请指明每列的内容及其单位。不需要的列可以不读取。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use These Columns</source>
        <translation>使用这些列</translation>
    </message>
    <message>
        <source>The start of the table</source>
        <translation>表的开头</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>第 %1 列的内容</translation>
    </message>
    <message>
        <source>The unit of column %1</source>
        <translation>第 %1 列的单位</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>按文件所述</translation>
    </message>
</context>
<context>
    <name>skybeam::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type a few letters of a command, a view or a parameter</source>
        <translation>输入命令、视图或参数名称的一部分</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>skybeam::ComposeDialog</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Compose a Figure</source>
        <translation>组合插图</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Tick the views to show. They are lettered in this order.</source>
        <translation>勾选要显示的视图。它们按此顺序编号。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>一列</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>两列</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>三列</translation>
    </message>
    <message>
        <source>Four columns</source>
        <translation>四列</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>插图已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>skybeam::ContourLayer</name>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Lines of equal brightness. Measure has their levels.</source>
        <translation>等亮度线。其级别可在“测量”中设置。</translation>
    </message>
    <message>
        <source>Contours from %1</source>
        <translation>等值线从 %1 起</translation>
    </message>
    <message>
        <source>Contours of %1, from %2</source>
        <translation>%1 的等值线，从 %2 起</translation>
    </message>
    <message>
        <source>No contours: %1</source>
        <translation>无等值线：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::ContoursPage</name>
    <message>
        <source>Show contours</source>
        <translation>显示等值线</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The picture whose contours are drawn, at equal coordinates.</source>
        <translation>在相同坐标处绘制其等值线的图像。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>This picture</source>
        <translation>本图像</translation>
    </message>
</context>
<context>
    <name>skybeam::DisplayChoice</name>
    <message>
        <source>This display offers no OpenGL 3.3.</source>
        <translation>此显示设备不支持 OpenGL 3.3。</translation>
    </message>
    <message>
        <source>CUDA-GL interop</source>
        <translation>CUDA-GL 互操作</translation>
    </message>
    <message>
        <source>host upload</source>
        <translation>经主机上传</translation>
    </message>
    <message>
        <source>no GL</source>
        <translation>无 GL</translation>
    </message>
    <message>
        <source>OpenGL is switched off under View &gt; Display.</source>
        <translation>已在“视图 &gt; 显示”中关闭 OpenGL。</translation>
    </message>
    <message>
        <source>Interop is switched off under View &gt; Display.</source>
        <translation>已在“视图 &gt; 显示”中关闭互操作。</translation>
    </message>
    <message>
        <source>Interop failed: %1</source>
        <translation>互操作失败：%1</translation>
    </message>
    <message>
        <source>Pictures go from CUDA to OpenGL within the GPU.</source>
        <translation>图像在 GPU 内部从 CUDA 传给 OpenGL。</translation>
    </message>
    <message>
        <source>The picture was made in main memory, and OpenGL draws it.</source>
        <translation>图像在主存中生成，由 OpenGL 绘制。</translation>
    </message>
    <message>
        <source>OpenGL failed: %1</source>
        <translation>OpenGL 失败：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::FigureStrip</name>
    <message>
        <source>Key figures</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>skybeam::FileWriting</name>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>skybeam::HandInPage</name>
    <message>
        <source>Hand In…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>If your teacher wants the answers, type your name and choose a folder. They are saved there as a small file, which you can send.</source>
        <translation>如果老师要收答案，请输入姓名并选择一个文件夹。答案会在那里存成一个小文件，供您发送。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Choose a Folder for Your Answers</source>
        <translation>选择存放答案的文件夹</translation>
    </message>
    <message>
        <source>Answered: %1 of %2. Right: %3.</source>
        <translation>已答 %1 题，共 %2 题。答对 %3 题。</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2.</source>
        <translation>已在 %2 中存为“%1”。</translation>
    </message>
</context>
<context>
    <name>skybeam::ImageView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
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
        <translation>发散型</translation>
    </message>
    <message>
        <source>Negative grey</source>
        <translation>反相灰度</translation>
    </message>
    <message>
        <source>Blue, white and red</source>
        <translation>蓝白红</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>反双曲正弦</translation>
    </message>
    <message>
        <source>Least to greatest</source>
        <translation>最小值到最大值</translation>
    </message>
    <message>
        <source>Middle %1% of the pixels</source>
        <translation>中间 %1% 的像素</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Keep the present limits</source>
        <translation>保持当前范围</translation>
    </message>
    <message>
        <source>Type limits over a histogram…</source>
        <translation>在直方图上输入范围…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Profiles through the pointer</source>
        <translation>过指针的剖面</translation>
    </message>
    <message>
        <source>Blink with another view</source>
        <translation>与另一视图闪视比较</translation>
    </message>
    <message>
        <source>Stop blinking</source>
        <translation>停止闪视</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>显示整幅图像</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Regions, cuts, contours and colour limits (R)</source>
        <translation>区域、剖线、等值线和颜色范围 (R)</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>闪视</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS 图像 (*.fits)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Regions of DS9 (*.reg)</source>
        <translation>DS9 区域 (*.reg)</translation>
    </message>
</context>
<context>
    <name>skybeam::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Compute: %1</source>
        <translation>计算：%1</translation>
    </message>
    <message>
        <source>Display: %1</source>
        <translation>显示：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>skybeam::JobPanel</name>
    <message>
        <source>Use These Values</source>
        <translation>采用这些值</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>请按“%1”。</translation>
    </message>
    <message>
        <source>Put what the job has found into the parameters.</source>
        <translation>将任务得到的结果写入参数。</translation>
    </message>
</context>
<context>
    <name>skybeam::JobPanels</name>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonEditor</name>
    <message>
        <source>Choose Where to Unpack the Lesson</source>
        <translation>选择课程的解包位置</translation>
    </message>
    <message>
        <source>What the students see, and what is about to change</source>
        <translation>学生看到什么，即将改变什么</translation>
    </message>
    <message>
        <source>What has happened, and why</source>
        <translation>发生了什么，为什么</translation>
    </message>
    <message>
        <source>Set the page up as the students should first see it, and press Add Step. Then write the step&apos;s text and question, make the change on the page, and record that as its result.</source>
        <translation>把页面设置成学生最先看到的样子，然后按“添加步骤”。接着写下这一步的正文和问题，在页面上作出改变，再把它录制为结果。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Record the page as the start of a new step.</source>
        <translation>把页面录制为新步骤的开始。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this step.</source>
        <translation>删除这一步。</translation>
    </message>
    <message>
        <source>Move this step up.</source>
        <translation>把这一步上移。</translation>
    </message>
    <message>
        <source>Move this step down.</source>
        <translation>把这一步下移。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Go back to before a step was last added, removed, moved or recorded.</source>
        <translation>回到上次添加、删除、移动或录制步骤之前。</translation>
    </message>
    <message>
        <source>The step&apos;s heading</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>The view from before the change that stays beside the result.</source>
        <translation>保留在结果旁边的、改变之前的视图。</translation>
    </message>
    <message>
        <source>Keep beside it</source>
        <translation>旁边保留</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No view</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Take the lesson from this step on, as a student would.</source>
        <translation>像学生一样从这一步起学习课程。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>打包…</translation>
    </message>
    <message>
        <source>Make one file of the lesson and its data, to give to the class.</source>
        <translation>把课程及其数据做成一个文件，发给全班。</translation>
    </message>
    <message>
        <source>The first view</source>
        <translation>第一个视图</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>A lesson stays in one workspace. Go back to %1.</source>
        <translation>一门课程只用一个工作区。请回到%1。</translation>
    </message>
    <message>
        <source>Wait until the page has opened.</source>
        <translation>请等页面打开。</translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation>已录制。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 was written by hand or has changed since. Saving over it loses its comments and those changes.</source>
        <translation>%1 是手写的，或后来被改动过。覆盖保存会丢失其中的注释和这些改动。</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Pack Lesson</source>
        <translation>打包课程</translation>
    </message>
    <message>
        <source>Packed lessons (*.lessonpack)</source>
        <translation>课程包 (*.lessonpack)</translation>
    </message>
    <message>
        <source>Saved %1. Size: %2. Files within: %3.</source>
        <translation>已保存 %1。大小：%2。内含文件：%3 个。</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message>
        <source>Wait until the editor has finished.</source>
        <translation>请等编辑器完成。</translation>
    </message>
    <message>
        <source>Unsaved Lesson</source>
        <translation>未保存的课程</translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation>要保存对课程的更改吗？</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>结束课程</translation>
    </message>
    <message>
        <source>End the lesson, and bring back what was open before.</source>
        <translation>结束课程，并恢复此前打开的内容。</translation>
    </message>
    <message>
        <source>This lesson has been begun before, and the answers are back.</source>
        <translation>这门课程以前开始过，答案已恢复。</translation>
    </message>
    <message>
        <source>%1 has begun this lesson before, and the answers are back.</source>
        <translation>%1 以前开始过这门课程，答案已恢复。</translation>
    </message>
    <message>
        <source>Go On from There</source>
        <translation>从那里继续</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>您的答案</translation>
    </message>
    <message>
        <source>Make a prediction</source>
        <translation>请作出预测</translation>
    </message>
    <message>
        <source>Use the controls below</source>
        <translation>请使用下面的控件</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Show your score</source>
        <translation>查看得分</translation>
    </message>
    <message>
        <source>You reached the goal, with %1.</source>
        <translation>您达到了目标，结果是 %1。</translation>
    </message>
    <message>
        <source>You did not reach the goal.</source>
        <translation>您没有达到目标。</translation>
    </message>
    <message>
        <source>Just as you predicted.</source>
        <translation>与您的预测一致。</translation>
    </message>
    <message>
        <source>Not what you predicted.</source>
        <translation>与您的预测不同。</translation>
    </message>
    <message>
        <source>You said %1.</source>
        <translation>您的答案是 %1。</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 counts as right.</source>
        <translation>答案是 %1，%2 都算对。</translation>
    </message>
</context>
<context>
    <name>skybeam::LessonPlayer</name>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::Lessons</name>
    <message>
        <source>Every step gives what the lesson expects.</source>
        <translation>每个步骤的结果都符合课程的预期。</translation>
    </message>
    <message>
        <source>Some results are not what the lesson expects; mend the lines above.</source>
        <translation>部分结果不符合课程的预期；请修正上面列出的各行。</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.lessonpack)</source>
        <translation>课程 (*.lesson *.lessonpack)</translation>
    </message>
    <message>
        <source>&amp;Record a Lesson</source>
        <translation>录制课程(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;dit a Lesson…</source>
        <translation>编辑课程(&amp;D)…</translation>
    </message>
    <message>
        <source>Edit a Lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Recover an &amp;Unsaved Lesson</source>
        <translation>恢复未保存的课程(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Summarise a Folder of Answers…</source>
        <translation>汇总文件夹中的答案(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose the Folder of Answers</source>
        <translation>选择存放答案的文件夹</translation>
    </message>
    <message>
        <source>Show the &amp;Folder of Your Lessons</source>
        <translation>显示您的课程文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Put your lessons in the folder %1.</source>
        <translation>请将您的课程放入文件夹 %1。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hand In Answers</source>
        <translation>提交答案(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>结束课程(&amp;E)</translation>
    </message>
    <message>
        <source>Scene of a lesson</source>
        <translation>课程的场景</translation>
    </message>
</context>
<context>
    <name>skybeam::LimitsHistogram</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>The number of pixels at each value, on a logarithmic scale. Drag the limits.</source>
        <translation>各数值的像素数（对数刻度）。可拖动上下限。</translation>
    </message>
</context>
<context>
    <name>skybeam::LimitsPage</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Let the limits follow the picture again.</source>
        <translation>让上下限重新跟随图像。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>skybeam::LogPanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run.</source>
        <translation>复制可重复此次运行的命令。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Select a run to see the command that repeats it.</source>
        <translation>选择一次运行，查看可重复它的命令。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the log, with each run&apos;s command.</source>
        <translation>保存日志及每次运行的命令。</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line.</source>
        <translation>这些参数对命令行来说太长。</translation>
    </message>
    <message>
        <source>Save Log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
</context>
<context>
    <name>skybeam::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 – Skybeam</source>
        <translation>%1 – Skybeam</translation>
    </message>
    <message>
        <source>Skybeam projects (*.skybeam)</source>
        <translation>Skybeam 项目 (*.skybeam)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Save your work on “%1” as a project?</source>
        <translation>要将对“%1”所做的工作保存为项目吗？</translation>
    </message>
    <message>
        <source>Runs that have not ended will be stopped. Their cards keep their parameters.</source>
        <translation>尚未结束的运行将被停止。其卡片会保留参数。</translation>
    </message>
    <message>
        <source>Keep Both Open</source>
        <translation>两个都保持打开</translation>
    </message>
    <message>
        <source>Skybeam did not end normally last time. File &gt; Recover Unsaved Work brings that work back.</source>
        <translation>Skybeam 上次未正常退出。可通过“文件 &gt; 恢复未保存的工作”找回。</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>已恢复的工作</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next View</source>
        <translation>下一个视图(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious View</source>
        <translation>上一个视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;uns and Log</source>
        <translation>运行记录与日志(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to the Next Pane</source>
        <translation>转到下一窗格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Maximise the View</source>
        <translation>最大化视图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Closed Views</source>
        <translation>已关闭的视图(&amp;C)</translation>
    </message>
    <message>
        <source>La&amp;youts</source>
        <translation>布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Arrange “%1”</source>
        <translation>排列“%1”</translation>
    </message>
    <message>
        <source>R&amp;eset the Layout</source>
        <translation>重置布局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save This Layout…</source>
        <translation>保存此布局(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>保存布局</translation>
    </message>
    <message>
        <source>The layout&apos;s name:</source>
        <translation>布局名称：</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>示例库(&amp;G)…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>恢复未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find a Parameter</source>
        <translation>查找参数(&amp;F)</translation>
    </message>
    <message>
        <source>Reset to &amp;Default</source>
        <translation>重置为默认值(&amp;D)</translation>
    </message>
    <message>
        <source>First click in the field to reset.</source>
        <translation>请先单击要重置的字段。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation>在新标签页中打开(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation>查找命令(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy as &amp;Command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;Python</source>
        <translation>复制为 Python(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Next D&amp;ocument</source>
        <translation>下一个文档(&amp;O)</translation>
    </message>
    <message>
        <source>The language changes when Skybeam next starts.</source>
        <translation>语言将在 Skybeam 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>显示(&amp;D)</translation>
    </message>
    <message>
        <source>CUDA-GL interop where possible</source>
        <translation>尽可能使用 CUDA-GL 互操作</translation>
    </message>
    <message>
        <source>Host upload</source>
        <translation>经主机上传</translation>
    </message>
    <message>
        <source>No OpenGL</source>
        <translation>不使用 OpenGL</translation>
    </message>
    <message>
        <source>&amp;Benchmarks</source>
        <translation>基准测试(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>任务(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep This Result</source>
        <translation>保留此结果(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>参数遍历(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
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
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Parameter Reference</source>
        <translation>参数参考(&amp;P)</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keys</source>
        <translation>鼠标与按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Skybeam</source>
        <translation>关于 Skybeam(&amp;A)</translation>
    </message>
    <message>
        <source>Skybeam %1

Asteroid shapes, X-ray beamlines, radio images and star fields.

Free software under the GNU General Public License, version 3 or later. The German and Chinese texts are model-translated.</source>
        <translation>Skybeam %1

小行星形状、X 射线光束线、射电图像与星场。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>About Skybeam</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>关于 Skybeam</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>自从在此处打开或保存以来，“%1”已被另一个窗口或程序更改。替换它将丢失这些更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line. Save the project, and the command will name it.</source>
        <translation>这些参数对于命令行来说太长。请保存项目，命令将引用该项目。</translation>
    </message>
    <message>
        <source>Save and Copy</source>
        <translation>保存并复制</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>This is the project that made %1.</source>
        <translation>这是生成 %1 的项目。</translation>
    </message>
    <message>
        <source>Open as Data</source>
        <translation>作为数据打开</translation>
    </message>
    <message>
        <source>A file is still being saved. Let that finish, or press Stop, before you close the window.</source>
        <translation>仍有文件正在保存。关闭窗口前，请等待其完成或按“停止”。</translation>
    </message>
    <message>
        <source>&amp;Optimise…</source>
        <translation>优化(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Tolerances…</source>
        <translation>公差(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>skybeam::MeasuringPanel</name>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Measure: %1</source>
        <translation>测量：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::MovieDialog</name>
    <message>
        <source>Steps in equal ratios</source>
        <translation>等比步进</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Movie of “%1”</source>
        <translation>“%1”的动画</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>One full turn</source>
        <translation>旋转一整圈</translation>
    </message>
    <message>
        <source>A scan of a parameter</source>
        <translation>扫描一个参数</translation>
    </message>
    <message>
        <source>A job as it runs</source>
        <translation>任务的运行过程</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, at each value</source>
        <translation>%1（每个取值各一次）</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>skybeam::MovieMaker</name>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1：%2 s</translation>
    </message>
</context>
<context>
    <name>skybeam::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>More warnings, in the tool tip: %1</source>
        <translation>另有 %1 条警告，见工具提示</translation>
    </message>
</context>
<context>
    <name>skybeam::PageLayout</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Show or hide the shelf of runs and the log (Ctrl+L).</source>
        <translation>显示或隐藏运行记录和日志 (Ctrl+L)。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>End Presentation</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>运行记录 (%1)</translation>
    </message>
</context>
<context>
    <name>skybeam::PageResults</name>
    <message>
        <source>Unfinished: the rest goes to the run&apos;s card.</source>
        <translation>未完成：其余结果将存入该次运行的卡片。</translation>
    </message>
    <message>
        <source>Unfinished: the job was stopped.</source>
        <translation>未完成：任务已停止。</translation>
    </message>
    <message>
        <source>Unfinished: stopped at %1%.</source>
        <translation>未完成：已在 %1% 处停止。</translation>
    </message>
    <message>
        <source>Older result: the parameters have changed.</source>
        <translation>较早的结果：参数已更改。</translation>
    </message>
</context>
<context>
    <name>skybeam::Panes</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The view that has all the room</source>
        <translation>占据全部空间的视图</translation>
    </message>
    <message>
        <source>All Views</source>
        <translation>所有视图</translation>
    </message>
    <message>
        <source>Show the other views again (Ctrl+M).</source>
        <translation>重新显示其他视图 (Ctrl+M)。</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>最大化</translation>
    </message>
    <message>
        <source>Split Off to the Right</source>
        <translation>拆分到右侧</translation>
    </message>
    <message>
        <source>Split Off Below</source>
        <translation>拆分到下方</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>分离为窗口</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>skybeam::ParameterForm</name>
    <message>
        <source>No parameter has these words in its name or its help.</source>
        <translation>没有参数的名称或帮助中含有这些词。</translation>
    </message>
    <message>
        <source>Find a parameter</source>
        <translation>查找参数</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Reset to the Opened Value (%1)</source>
        <translation>重置为打开时的值（%1）</translation>
    </message>
    <message>
        <source>Reset to Default (%1)</source>
        <translation>重置为默认值（%1）</translation>
    </message>
    <message>
        <source>Copy the Name %1</source>
        <translation>复制名称 %1</translation>
    </message>
</context>
<context>
    <name>skybeam::PinBar</name>
    <message>
        <source>Comparison with the pinned result</source>
        <translation>与固定结果的比较</translation>
    </message>
    <message>
        <source>Present only</source>
        <translation>仅当前</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin this result</source>
        <translation>固定此结果</translation>
    </message>
    <message>
        <source>Let go of the pinned result (U)</source>
        <translation>取消已固定的结果 (U)</translation>
    </message>
    <message>
        <source>Pin this result, to compare the next one with it (P)</source>
        <translation>固定此结果，以便与下一个结果比较 (P)</translation>
    </message>
</context>
<context>
    <name>skybeam::PlotView</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>横轴对数刻度</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>纵轴对数刻度</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
</context>
<context>
    <name>skybeam::QuestionForm</name>
    <message>
        <source>An equation goes between dollar signs, in TeX, and one on a line of its own between two on each side.</source>
        <translation>公式用 TeX 写在两个美元符号之间；独占一行的公式两边各写两个。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>问题类型</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值题</translation>
    </message>
    <message>
        <source>A goal to reach with the controls</source>
        <translation>用控件达到的目标</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>such as 2 or 10%</source>
        <translation>例如 2 或 10%</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>正确数值</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Key figure</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>skybeam::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>若程序崩溃，未保存的工作将会丢失：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::RegionEditor</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>内孔</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>skybeam::RegionsPage</name>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Its pixels count in no other region.</source>
        <translation>其像素不计入任何其他区域。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Its mean is taken off the other regions, for their net flux.</source>
        <translation>从其他区域中减去其平均值，得到净通量。</translation>
    </message>
    <message>
        <source>Fit Gaussians</source>
        <translation>高斯拟合</translation>
    </message>
    <message>
        <source>Fits a Gaussian on a flat background in each region, and draws the half maximum of the selected one.</source>
        <translation>在每个区域内于平坦背景上拟合高斯函数，并画出所选区域的半高线。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剖线</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open and save regions in the format of DS9.</source>
        <translation>以 DS9 格式打开和保存区域。</translation>
    </message>
    <message>
        <source>Open Regions…</source>
        <translation>打开区域…</translation>
    </message>
    <message>
        <source>Save Regions…</source>
        <translation>保存区域…</translation>
    </message>
    <message>
        <source>Save Regions</source>
        <translation>保存区域</translation>
    </message>
    <message>
        <source>Regions of DS9 (*.reg)</source>
        <translation>DS9 区域 (*.reg)</translation>
    </message>
    <message>
        <source>Save Measurements…</source>
        <translation>保存测量值…</translation>
    </message>
    <message>
        <source>Copy the Numbers</source>
        <translation>复制数值</translation>
    </message>
    <message>
        <source>Delete All Regions</source>
        <translation>删除所有区域</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Choose a shape, and draw it on any picture.</source>
        <translation>选择一种形状，然后在任一图像上绘制。</translation>
    </message>
    <message>
        <source>Click each corner, and the last one twice.</source>
        <translation>依次单击各顶点，最后一个单击两次。</translation>
    </message>
    <message>
        <source>Click on a picture.</source>
        <translation>在图像上单击。</translation>
    </message>
    <message>
        <source>Drag on a picture, from the centre outwards.</source>
        <translation>在图像上从中心向外拖动。</translation>
    </message>
    <message>
        <source>Drag on a picture.</source>
        <translation>在图像上拖动。</translation>
    </message>
    <message>
        <source>Open Regions</source>
        <translation>打开区域</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 of the regions have no place on this picture.</source>
        <translation>有 %1 个区域无法放到此图像上。</translation>
    </message>
    <message>
        <source>Save Measurements</source>
        <translation>保存测量值</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No regions yet</source>
        <translation>尚无区域</translation>
    </message>
    <message>
        <source>Choose a region</source>
        <translation>选择区域</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>skybeam::ReportMaker</name>
    <message>
        <source>What to cite</source>
        <translation>引用文献</translation>
    </message>
    <message>
        <source>A report of “%1”, made by Skybeam %2 on %3.</source>
        <translation>“%1”的报告，由 Skybeam %2 于 %3 生成。</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>Unfinished: the job was stopped.</source>
        <translation>未完成：任务已停止。</translation>
    </message>
    <message>
        <source>These views are older than the parameters, and are left out: %1</source>
        <translation>以下视图早于当前参数，已略去：%1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>没有警告。</translation>
    </message>
    <message>
        <source>%1 more rows are left out.</source>
        <translation>另有 %1 行已略去。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>%1… (the record has all of it)</source>
        <translation>%1…（完整内容见记录）</translation>
    </message>
    <message>
        <source>The parameters of this run</source>
        <translation>本次运行的参数</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
</context>
<context>
    <name>skybeam::RunCard</name>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Parameters that differ</source>
        <translation>不同的参数</translation>
    </message>
    <message>
        <source>Values that the runs found</source>
        <translation>各次运行得到的值</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果状态</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>running, %1%</source>
        <translation>运行中，%1%</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>stopped at %1%</source>
        <translation>已在 %1% 处停止</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>done in %1 s</source>
        <translation>用时 %1 s</translation>
    </message>
    <message>
        <source>The same parameters as run %1</source>
        <translation>参数与运行 %1 相同</translation>
    </message>
    <message>
        <source>Since run %1:</source>
        <translation>自运行 %1 以来：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（在 %2 处）</translation>
    </message>
    <message>
        <source>%1, least</source>
        <translation>%1，最小</translation>
    </message>
    <message>
        <source>%1, greatest</source>
        <translation>%1，最大</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Skybeam projects (*.skybeam)</source>
        <translation>Skybeam 项目 (*.skybeam)</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line.</source>
        <translation>这些参数对命令行来说太长。</translation>
    </message>
    <message>
        <source>These parameters are too long for a command line. Save them as a project, and the command will name it.</source>
        <translation>这些参数对命令行来说太长。请将其保存为项目，命令将引用该项目。</translation>
    </message>
    <message>
        <source>Save and Copy</source>
        <translation>保存并复制</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>已更改 %1</translation>
    </message>
    <message>
        <source>%1 %2, was %3</source>
        <translation>%1 %2，原为 %3</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>skybeam::RunComparison</name>
    <message>
        <source>Figures and parameters</source>
        <translation>数值与参数</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The view in which the runs are shown</source>
        <translation>用于显示各次运行的视图</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The run that is shown</source>
        <translation>所显示的运行</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>The run that is subtracted</source>
        <translation>被减去的运行</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>%1 Runs Compared</source>
        <translation>比较 %1 次运行</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>闪视</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>单次运行</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Unnamed curves</source>
        <translation>未命名的曲线</translation>
    </message>
    <message>
        <source>These runs have no such view: %1</source>
        <translation>以下运行没有此视图：%1</translation>
    </message>
    <message>
        <source>These runs have other axes, and are left out: %1</source>
        <translation>以下运行的坐标轴不同，未予显示：%1</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减去 %2</translation>
    </message>
</context>
<context>
    <name>skybeam::RunQueue</name>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Run %1 goes on in the background</source>
        <translation>运行 %1 在后台继续</translation>
    </message>
    <message>
        <source>Run %1 goes on in the background, at %2%</source>
        <translation>运行 %1 在后台继续，已完成 %2%</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个在等待</translation>
    </message>
</context>
<context>
    <name>skybeam::RunShelf</name>
    <message>
        <source>unknown, since that run is damaged</source>
        <translation>未知，因为该次运行已损坏</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>The card of run %1 is not whole: %2</source>
        <translation>运行 %1 的卡片不完整：%2</translation>
    </message>
</context>
<context>
    <name>skybeam::SceneForm</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Take the page&apos;s parameters and the look of its views, as they are now.</source>
        <translation>采用页面当前的参数和视图外观。</translation>
    </message>
    <message>
        <source>Open this scene on the page, to change it and record it again.</source>
        <translation>在页面上打开此场景，以便修改并重新录制。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Job to run</source>
        <translation>运行的任务</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Record Again</source>
        <translation>重新录制</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Make the change on the page, and record it as the result. Without one, the page stays as it is.</source>
        <translation>在页面上作出改变，并把它录制为结果。没有结果时，页面保持不变。</translation>
    </message>
    <message>
        <source>This scene builds on the job before it. Try shows it.</source>
        <translation>此场景依赖它前面的任务。可用“试用”查看。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>skybeam::SceneView</name>
    <message>
        <source>The arrow keys turn the scene, and with Shift they pan it. Plus and minus zoom, Home resets the view, and M opens the menu.</source>
        <translation>方向键旋转场景，加按 Shift 则平移。加号和减号缩放，Home 重置视图，M 打开菜单。</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL. %1 Its menu still exports figures and movies.</source>
        <translation>三维视图需要 OpenGL。%1仍可通过其菜单导出插图和动画。</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重置视图</translation>
    </message>
</context>
<context>
    <name>skybeam::ShelfPanel</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Select several cards with Ctrl or Shift to compare them.</source>
        <translation>按住 Ctrl 或 Shift 选择多张卡片进行比较。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Add a card for what the views show now (Ctrl+K).</source>
        <translation>为视图当前显示的内容添加一张卡片 (Ctrl+K)。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>More for the selected cards</source>
        <translation>所选卡片的更多操作</translation>
    </message>
    <message>
        <source>Copy the Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Save the Study&apos;s Table…</source>
        <translation>保存研究的表格…</translation>
    </message>
    <message>
        <source>Select All Cards</source>
        <translation>选择所有卡片</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop these runs, or take them out of the queue.</source>
        <translation>停止这些运行，或将其移出队列。</translation>
    </message>
    <message>
        <source>Bring this run&apos;s parameters and results back into the page.</source>
        <translation>将此次运行的参数和结果恢复到页面中。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Delete the card “%1” with its results?</source>
        <translation>删除卡片“%1”及其结果吗？</translation>
    </message>
    <message>
        <source>Delete these %1 cards with their results?</source>
        <translation>删除这 %1 张卡片及其结果吗？</translation>
    </message>
    <message>
        <source>Delete Runs</source>
        <translation>删除运行记录</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>skybeam::SidePictures</name>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
</context>
<context>
    <name>skybeam::StudyDialog</name>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The command that is run at each point</source>
        <translation>在每个点上运行的命令</translation>
    </message>
    <message>
        <source>Add a Parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>移除最后一个</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Use the Best Values</source>
        <translation>使用最佳值</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数遍历</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Choose the parameters, their bounds and the number above, and press Run.</source>
        <translation>请选择参数、其边界以及上方的数值，然后按“运行”。</translation>
    </message>
    <message>
        <source>Choose a parameter and its range, and press Run.</source>
        <translation>请选择参数及其范围，再单击“运行”。</translation>
    </message>
    <message>
        <source>Job: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Older result: the parameters have changed.</source>
        <translation>较早的结果：参数已更改。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::StudyOutcome</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>The best %1 is %2, at:</source>
        <translation>%1 的最佳值为 %2，对应：</translation>
    </message>
    <message>
        <source>%1 has the mean %2 and the standard deviation %3.</source>
        <translation>%1 的平均值为 %2，标准差为 %3。</translation>
    </message>
    <message>
        <source>%1 gives %2% of the variance.</source>
        <translation>%1 贡献了 %2% 的方差。</translation>
    </message>
</context>
<context>
    <name>skybeam::SummaryDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>存为 CSV…</translation>
    </message>
    <message>
        <source>Answers in %1</source>
        <translation>%1 中的答案</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>按问题</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>按学生</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>存为 CSV</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>%1 (handed in: %2)</source>
        <translation>%1（已提交：%2）</translation>
    </message>
    <message>
        <source>Files to check (%1)</source>
        <translation>需检查的文件（%1）</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>答对：%1 人，共 %2 人</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>未作答：%1</translation>
    </message>
    <message>
        <source>Counts as right: %1</source>
        <translation>算作正确：%1</translation>
    </message>
    <message>
        <source>Median: %1</source>
        <translation>中位数：%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>skybeam::TableStrip</name>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Correct the columns over a preview of the table.</source>
        <translation>在表的预览上更正各列。</translation>
    </message>
</context>
<context>
    <name>skybeam::TableView</name>
    <message>
        <source>The first %1 of %2 rows</source>
        <translation>前 %1 行，共 %2 行</translation>
    </message>
</context>
<context>
    <name>skybeam::View</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options (M)</source>
        <translation>选项 (M)</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and Home shows everything. Shift with the arrow keys moves a pointer, Enter clicks, and Space begins and ends a drag. P pins the result, and M opens the menu.</source>
        <translation>加号和减号缩放，方向键平移，Home 显示全部。Shift 加方向键移动指针，回车键单击，空格键开始和结束拖动。P 固定结果，M 打开菜单。</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Pin this result</source>
        <translation>固定此结果</translation>
    </message>
    <message>
        <source>Compare with the pinned result</source>
        <translation>与固定结果比较</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>One column (88 mm)</source>
        <translation>单栏 (88 mm)</translation>
    </message>
    <message>
        <source>Medium (120 mm)</source>
        <translation>中等 (120 mm)</translation>
    </message>
    <message>
        <source>Two columns (180 mm)</source>
        <translation>双栏 (180 mm)</translation>
    </message>
    <message>
        <source>With the title</source>
        <translation>带标题</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>复制插图</translation>
    </message>
    <message>
        <source>Export a movie…</source>
        <translation>导出动画…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>skybeam::ViewDocks</name>
    <message>
        <source>Drag here to move</source>
        <translation>拖动此处以移动</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this duplicate.</source>
        <translation>关闭此副本。</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Return the view to its place.</source>
        <translation>将视图放回原处。</translation>
    </message>
</context>
<context>
    <name>skybeam::WorkspacePage</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compute the views again.</source>
        <translation>重新计算各视图。</translation>
    </message>
    <message>
        <source>This project holds a study, which skybeam run carries out. The window shows a single point, and Save keeps the study.</source>
        <translation>此项目包含一项由 skybeam run 执行的研究。窗口只显示单个点，保存时会保留该研究。</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Locate the File…</source>
        <translation>定位文件…</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>定位文件夹…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%1: done in %2 s</source>
        <translation>%1：已完成，用时 %2 s</translation>
    </message>
    <message>
        <source>%1: stopped after %2 s</source>
        <translation>%1：已在 %2 s 后停止</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1：失败</translation>
    </message>
    <message>
        <source>%1: stopped unfinished</source>
        <translation>%1：未完成即停止</translation>
    </message>
    <message>
        <source>%1: stopped at %2%</source>
        <translation>%1：已在 %2% 处停止</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Stopped saving %1</source>
        <translation>已停止保存 %1</translation>
    </message>
    <message>
        <source>Runs and log</source>
        <translation>运行记录与日志</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>A lesson keeps no cards.</source>
        <translation>课程中不保留卡片。</translation>
    </message>
    <message>
        <source>Press %1; each of its runs gets a card by itself.</source>
        <translation>请按“%1”；每次运行都会自动得到一张卡片。</translation>
    </message>
    <message>
        <source>Let the job finish first.</source>
        <translation>请先等待任务完成。</translation>
    </message>
    <message>
        <source>The views are older than the parameters. Mend or undo the last change first.</source>
        <translation>视图早于当前参数。请先修正或撤销上一次更改。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Kept as run %1</source>
        <translation>已保留为运行 %1</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::AsteroidWorkspace</name>
    <message>
        <source>Import Mesh</source>
        <translation>导入网格</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Move the free parameters to match the data. Stop keeps the best model so far.</source>
        <translation>调整自由参数以匹配数据。停止时保留目前最佳的模型。</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Build a model unattended: a pole search, harmonics, and then vertices.</source>
        <translation>自动构建模型：先搜索自转极，再拟合球谐，最后拟合顶点。</translation>
    </message>
    <message>
        <source>Scan Poles</source>
        <translation>扫描自转极</translation>
    </message>
    <message>
        <source>Fit an ellipsoid for poles all over the sky, and for any range of periods in the form, and rank them.</source>
        <translation>对全天的自转极以及表单中的周期范围（如有）拟合椭球，并排名。</translation>
    </message>
    <message>
        <source>Uncertainties</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Estimate the formal errors of the free parameters.</source>
        <translation>估计自由参数的形式误差。</translation>
    </message>
    <message>
        <source>Save Model and Observations…</source>
        <translation>保存模型和观测…</translation>
    </message>
    <message>
        <source>Save Frames and Residuals…</source>
        <translation>保存帧和残差…</translation>
    </message>
    <message>
        <source>Save View…</source>
        <translation>保存视图…</translation>
    </message>
    <message>
        <source>Save Mesh…</source>
        <translation>保存网格…</translation>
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
        <translation>导入</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Pole scan</source>
        <translation>自转极扫描</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>约化 χ²</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>三轴尺寸</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 km</source>
        <translation>%1 × %2 × %3 km</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>%1 km³</source>
        <translation>%1 km³</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>%1 km²</source>
        <translation>%1 km²</translation>
    </message>
    <message>
        <source>Meshes (*.obj *.wf *.tab *.txt *.stl *.ply)</source>
        <translation>网格 (*.obj *.wf *.tab *.txt *.stl *.ply)</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::FrameViews</name>
    <message>
        <source>reduced χ² %1</source>
        <translation>约化 χ² %1</translation>
    </message>
    <message>
        <source>no weight</source>
        <translation>无权重</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型值</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>drag to change the mask</source>
        <translation>拖动以修改掩模</translation>
    </message>
    <message>
        <source>click to find the source</source>
        <translation>单击以查找来源</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::MomentsTable</name>
    <message>
        <source>Moments</source>
        <translation>惯量</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Mean diameter</source>
        <translation>平均直径</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>三轴尺寸</translation>
    </message>
    <message>
        <source>Equal ellipsoid</source>
        <translation>等效椭球</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Principal moments</source>
        <translation>主转动惯量</translation>
    </message>
    <message>
        <source>Their ratios</source>
        <translation>惯量比</translation>
    </message>
    <message>
        <source>Principal axis %1</source>
        <translation>主轴 %1</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>Penalty %1</source>
        <translation>惩罚项 %1</translation>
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
        <translation>观测</translation>
    </message>
    <message>
        <source>The observation that the views show.</source>
        <translation>各视图所显示的观测。</translation>
    </message>
    <message>
        <source>Goes through the observations.</source>
        <translation>逐个浏览观测。</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>Mask brush</source>
        <translation>掩模画笔</translation>
    </message>
    <message>
        <source>What a drag on the frame does to its mask. Zoom in for a finer brush. In the frame, Shift and the arrow keys move a pointer, and Space begins and ends a drag.</source>
        <translation>在帧上拖动时如何修改其掩模。放大可使画笔更细。在帧中，Shift 加方向键移动指针，空格键开始和结束拖动。</translation>
    </message>
    <message>
        <source>Shows all images, and their planes of the sky, side by side.</source>
        <translation>并排显示所有图像及其天空平面。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What this observation counts for in χ². At 0 it is left out.</source>
        <translation>此观测在 χ² 中所占的权重。为 0 时不计入。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Paint out</source>
        <translation>涂除</translation>
    </message>
    <message>
        <source>Paint back</source>
        <translation>涂回</translation>
    </message>
    <message>
        <source>Keep a box</source>
        <translation>保留框内</translation>
    </message>
    <message>
        <source>New from Data…</source>
        <translation>从数据新建…</translation>
    </message>
    <message>
        <source>Makes a par, a mod and an obs file from frames or lightcurves and a Horizons table.</source>
        <translation>由帧或光变曲线以及 Horizons 表生成 par、mod 和 obs 文件。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Changes of the shape, the weights and the masks.</source>
        <translation>修改形状、权重和掩模。</translation>
    </message>
    <message>
        <source>Import Mesh…</source>
        <translation>导入网格…</translation>
    </message>
    <message>
        <source>Replaces the shape by an OBJ, PDS or DAMIT mesh, in km.</source>
        <translation>用 OBJ、PDS 或 DAMIT 网格（单位 km）替换形状。</translation>
    </message>
    <message>
        <source>Copy Weight to the Set</source>
        <translation>将权重复制到数据集</translation>
    </message>
    <message>
        <source>Gives every frame of this set the weight of this one.</source>
        <translation>将此帧的权重赋给本数据集的每一帧。</translation>
    </message>
    <message>
        <source>Copy Mask to the Set</source>
        <translation>将掩模复制到数据集</translation>
    </message>
    <message>
        <source>Gives every frame of this set and size the mask of this one.</source>
        <translation>将此帧的掩模赋给本数据集中尺寸相同的每一帧。</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>清除掩模</translation>
    </message>
    <message>
        <source>Makes every pixel of this frame count.</source>
        <translation>使此帧的每个像素都计入。</translation>
    </message>
    <message>
        <source>Image, %1</source>
        <translation>图像，%1</translation>
    </message>
    <message>
        <source>Spectrum, %1</source>
        <translation>频谱，%1</translation>
    </message>
    <message>
        <source>Lightcurve, %1</source>
        <translation>光变曲线，%1</translation>
    </message>
    <message>
        <source>Optical image, %1</source>
        <translation>光学图像，%1</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ParameterTable</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>自转极</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Radar albedo</source>
        <translation>雷达反照率</translation>
    </message>
    <message>
        <source>Optical albedo</source>
        <translation>光学反照率</translation>
    </message>
    <message>
        <source>Delay correction</source>
        <translation>时延改正</translation>
    </message>
    <message>
        <source>Image offsets</source>
        <translation>图像偏移</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个自由</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ParameterTree</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Tick a parameter to free it for the fit. Double-click a value, or press Return, to change it.</source>
        <translation>勾选参数，使其在拟合中自由变化。双击数值或按回车键可修改。</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::RankingTable</name>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>A click, or Return, takes that pole and period.</source>
        <translation>单击或按回车键，即采用该自转极和周期。</translation>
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
        <translation>周期 (h)</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>自转极</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ResultViews</name>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型值</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Plane of sky</source>
        <translation>天空平面</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Lightcurve</source>
        <translation>光变曲线</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>拟合过程</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>惯量</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sky and scans</source>
        <translation>天空与扫描</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Doppler</source>
        <translation>多普勒频移</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>The data have no Doppler spectra.</source>
        <translation>数据中没有多普勒频谱。</translation>
    </message>
    <message>
        <source>The data have no lightcurves.</source>
        <translation>数据中没有光变曲线。</translation>
    </message>
    <message>
        <source>Press Fit to see the objective fall.</source>
        <translation>单击“拟合”，观察目标函数下降。</translation>
    </message>
    <message>
        <source>ticked ones are fitted</source>
        <translation>勾选的参数参与拟合</translation>
    </message>
    <message>
        <source>click one to try it</source>
        <translation>单击一项以试用</translation>
    </message>
    <message>
        <source>spin axis</source>
        <translation>自转轴</translation>
    </message>
    <message>
        <source>z axis</source>
        <translation>z 轴</translation>
    </message>
    <message>
        <source>yellow: never observed</source>
        <translation>黄色：从未被观测</translation>
    </message>
    <message numerus="yes">
        <source>%n facets</source>
        <translation>
            <numerusform>%n 个面元</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1°, %2°</source>
        <translation>视点 %1°，%2°</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>radar at latitude %1°</source>
        <translation>雷达位于纬度 %1°</translation>
    </message>
    <message>
        <source>observer at latitude %1°</source>
        <translation>观测者位于纬度 %1°</translation>
    </message>
    <message>
        <source>JD − %1</source>
        <translation>JD − %1</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>初值 %1</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>约化 χ²</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::ScanViews</name>
    <message>
        <source>Poles</source>
        <translation>自转极</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Press Scan Poles to compare poles over the whole sky.</source>
        <translation>单击“扫描自转极”，比较全天的自转极。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Reduced χ²</source>
        <translation>约化 χ²</translation>
    </message>
    <message>
        <source>Give the shortest and the longest period in the form, and press Scan Poles.</source>
        <translation>请在表单中给出最短和最长周期，再单击“扫描自转极”。</translation>
    </message>
    <message>
        <source>best %1°, %2°; click to try</source>
        <translation>最佳 %1°，%2°；单击以试用</translation>
    </message>
    <message>
        <source>best %1 h; click to try</source>
        <translation>最佳 %1 h；单击以试用</translation>
    </message>
</context>
<context>
    <name>skybeam::asteroid::StartDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Create in a Folder…</source>
        <translation>在文件夹中创建…</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>从数据新建</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a folder for the new files</source>
        <translation>选择存放新文件的文件夹</translation>
    </message>
    <message>
        <source>Add or drop radar frames, optical images or lightcurves (DAMIT, ALCDEF, or date, magnitude and error), and a saved Horizons observer table with the quantities 1 and 20. DAMIT&apos;s files need no table.</source>
        <translation>添加或拖入雷达帧、光学图像或光变曲线（DAMIT、ALCDEF，或日期、星等、误差三列），以及已保存的含第 1 和第 20 项的 Horizons 观测者表。DAMIT 的文件无需此表。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>时间 (UTC)</translation>
    </message>
    <message>
        <source>sdev (km²)</source>
        <translation>sdev (km²)</translation>
    </message>
    <message>
        <source>COM row</source>
        <translation>质心行</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>雷达帧</translation>
    </message>
    <message>
        <source>DAMIT curves</source>
        <translation>DAMIT 曲线</translation>
    </message>
    <message>
        <source>ALCDEF curves</source>
        <translation>ALCDEF 曲线</translation>
    </message>
    <message>
        <source>Lightcurves</source>
        <translation>光变曲线</translation>
    </message>
    <message>
        <source>Ephemeris</source>
        <translation>历表</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Correct the columns over a preview of the table.</source>
        <translation>在表的预览上更正各列。</translation>
    </message>
    <message>
        <source>The columns are not understood.</source>
        <translation>无法理解各列。</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamPlots</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Caustic</source>
        <translation>焦散</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>What is plotted against the place along the surface</source>
        <translation>以沿表面的位置为横轴所绘制的量</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The parameter of the selected item to scan</source>
        <translation>所选项中要扫描的参数</translation>
    </message>
    <message>
        <source>What is plotted of each point&apos;s beam</source>
        <translation>对各扫描点的光束所绘制的量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>半高全宽</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>通量</translation>
    </message>
    <message>
        <source>After element</source>
        <translation>所经元件</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元件</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>吸收功率</translation>
    </message>
    <message>
        <source>Absolute power needs a bending magnet, a wiggler, a computed undulator or a typed flux.</source>
        <translation>绝对功率需要弯转磁铁、扭摆器、计算型波荡器或手动输入的通量。</translation>
    </message>
    <message>
        <source>%1 takes most: %2 W of the white beam</source>
        <translation>%1 吸收最多：白光中的 %2 W</translation>
    </message>
    <message>
        <source>%1 takes most: %2 W of the traced band</source>
        <translation>%1 吸收最多：所追迹能带中的 %2 W</translation>
    </message>
    <message>
        <source>No ray meets a surface.</source>
        <translation>没有光线到达表面。</translation>
    </message>
    <message>
        <source>Choose a parameter above, and press Scan.</source>
        <translation>请在上方选择参数，再单击“扫描”。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Show the beam where it is smallest</source>
        <translation>在光束最细处显示光束</translation>
    </message>
    <message>
        <source>The smallest spot</source>
        <translation>最小光斑</translation>
    </message>
    <message>
        <source>The focus in x</source>
        <translation>x 方向焦点</translation>
    </message>
    <message>
        <source>The focus in z</source>
        <translation>z 方向焦点</translation>
    </message>
    <message>
        <source>The image plane</source>
        <translation>像平面</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>相对峰值</translation>
    </message>
    <message>
        <source>Along the beam</source>
        <translation>沿光束方向</translation>
    </message>
    <message>
        <source>rms size</source>
        <translation>均方根尺寸</translation>
    </message>
    <message>
        <source>x focuses at %1, z at %2</source>
        <translation>x 方向聚焦于 %1，z 方向聚焦于 %2</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光线数</translation>
    </message>
    <message>
        <source>%1 stops most: %2 % of the rays</source>
        <translation>%1 遮挡最多：%2 % 的光线</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一面</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二面</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>沿表面方向</translation>
    </message>
    <message>
        <source>Grazing angle</source>
        <translation>掠入射角</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>%1, %2 ± %3 mrad</source>
        <translation>%1，%2 ± %3 mrad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>rms band</source>
        <translation>均方根带宽</translation>
    </message>
    <message>
        <source>FWHM, in the image&apos;s units</source>
        <translation>半高全宽，单位同图像</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamViews</name>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>Diffraction</source>
        <translation>衍射</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>俯视图</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the beam is shown and measured</source>
        <translation>显示和测量光束的位置</translation>
    </message>
    <message>
        <source>not to scale; lost rays are red</source>
        <translation>未按比例；红色为丢失的光线</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>At the source</source>
        <translation>光源处</translation>
    </message>
    <message>
        <source>After %1  %2</source>
        <translation>%1  %2 之后</translation>
    </message>
    <message>
        <source>%1 rays</source>
        <translation>%1 条光线</translation>
    </message>
    <message>
        <source>%1 further, %2</source>
        <translation>再往下游 %1，%2</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>speckle of random phases</source>
        <translation>随机相位的散斑</translation>
    </message>
    <message>
        <source>fast method</source>
        <translation>快速算法</translation>
    </message>
    <message>
        <source>direct sum</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>point source, at %1, %2</source>
        <translation>点光源，距离 %1，%2</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>距离 %1，%2</translation>
    </message>
    <message>
        <source>rays; waves would add %1 %</source>
        <translation>光线；波动会增加 %1 %</translation>
    </message>
    <message>
        <source>%1, %2 % coherent</source>
        <translation>%1，%2 % 相干</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>No beam arrives here.</source>
        <translation>没有光束到达此处。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>H %1 × V %2</source>
        <translation>水平 %1 × 垂直 %2</translation>
    </message>
    <message>
        <source>FWHM</source>
        <translation>半高全宽</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>rms</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>通量</translation>
    </message>
    <message>
        <source>%1 photons/s</source>
        <translation>%1 光子/s</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>%1 ± %2 eV</source>
        <translation>%1 ± %2 eV</translation>
    </message>
    <message>
        <source>Good rays</source>
        <translation>有效光线</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BeamlineWorkspace</name>
    <message>
        <source>Trace</source>
        <translation>追迹</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Traces the beamline for each value of the parameter named under Scan.</source>
        <translation>对“扫描”中所指定参数的每个取值追迹光束线。</translation>
    </message>
    <message>
        <source>Save SHADOW Files…</source>
        <translation>保存 SHADOW 文件…</translation>
    </message>
    <message>
        <source>Save Diffraction…</source>
        <translation>保存衍射图样…</translation>
    </message>
    <message>
        <source>FITS image (*.fits)</source>
        <translation>FITS 图像 (*.fits)</translation>
    </message>
    <message>
        <source>EDF image (*.edf)</source>
        <translation>EDF 图像 (*.edf)</translation>
    </message>
    <message>
        <source>Table (*.txt)</source>
        <translation>表格 (*.txt)</translation>
    </message>
    <message>
        <source>Save shadow4 Script…</source>
        <translation>保存 shadow4 脚本…</translation>
    </message>
    <message>
        <source>Python script (*.py)</source>
        <translation>Python 脚本 (*.py)</translation>
    </message>
    <message>
        <source>Save Scan…</source>
        <translation>保存扫描…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>This view is switched off under Diffraction.</source>
        <translation>此视图已在“衍射”中关闭。</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::BenchView</name>
    <message>
        <source>From the source</source>
        <translation>距光源</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>横向偏移</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>%1 at %2 m, %3 mm; beam ±2σ × %4</source>
        <translation>%1 位于 %2 m、%3 mm；光束 ±2σ × %4</translation>
    </message>
</context>
<context>
    <name>skybeam::beamline::ElementList</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The branch that is traced. What it shares with others is in italics.</source>
        <translation>正在追迹的分支。与其他分支共用的部分以斜体显示。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元件</translation>
    </message>
    <message>
        <source>The form below edits the selected item. Untick an element, or press Space, to take it out of the beam.</source>
        <translation>下方表单用于编辑所选项。取消勾选元件或按空格键，可将其移出光路。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an element after this one</source>
        <translation>在此元件之后添加元件</translation>
    </message>
    <message>
        <source>Toroidal mirror</source>
        <translation>超环面镜</translation>
    </message>
    <message>
        <source>Bent mirror</source>
        <translation>压弯镜</translation>
    </message>
    <message>
        <source>Plane mirror</source>
        <translation>平面镜</translation>
    </message>
    <message>
        <source>A branch from here</source>
        <translation>从此处分支</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Put a copy after this element</source>
        <translation>在此元件之后放置其副本</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Make this element image the source, or the last focus, onto a later place</source>
        <translation>使此元件将光源或上一个焦点成像到下游某处</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>On %1  %2</source>
        <translation>聚焦到 %1  %2</translation>
    </message>
    <message>
        <source>Remove this element</source>
        <translation>移除此元件</translation>
    </message>
    <message>
        <source>Move it towards the source</source>
        <translation>向光源方向移动</translation>
    </message>
    <message>
        <source>Move it away from the source</source>
        <translation>向远离光源的方向移动</translation>
    </message>
    <message>
        <source>Rename or remove this branch</source>
        <translation>重命名或移除此分支</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>主线</translation>
    </message>
    <message>
        <source>Rename the Branch</source>
        <translation>重命名分支</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>光源</translation>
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
        <translation>图像</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>谱</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>剖线</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Steps through the planes of a cube.</source>
        <translation>逐个浏览数据立方的平面。</translation>
    </message>
    <message>
        <source>Open a FITS image or cube, or drop it here.</source>
        <translation>打开 FITS 图像或数据立方，或将其拖到此处。</translation>
    </message>
    <message>
        <source>Choose a second image, and its contours are laid over the first.</source>
        <translation>选择第二幅图像，其等值线将叠加在第一幅上。</translation>
    </message>
    <message>
        <source>Draw a region on a cube to see its spectrum.</source>
        <translation>在数据立方上绘制区域即可查看其谱。</translation>
    </message>
    <message>
        <source>Draw a cut to see the values along it.</source>
        <translation>绘制剖线即可查看沿线的数值。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Regions, cuts, contours and colour limits (R)</source>
        <translation>区域、剖线、等值线和颜色范围 (R)</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中含有</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ArrayView</name>
    <message>
        <source>Antennas</source>
        <translation>天线</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Antennas can be moved in a simulated observation.</source>
        <translation>在模拟观测中可以移动天线。</translation>
    </message>
    <message>
        <source>drag one to move it</source>
        <translation>拖动天线以移动</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::BoxPicker</name>
    <message>
        <source>Shift-drag to flag</source>
        <translation>按住 Shift 拖动以标记</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ComponentEditor</name>
    <message>
        <source>click to add a component, and drag to shape it</source>
        <translation>单击添加成分，拖动改变其形状</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::Controls</name>
    <message>
        <source>Clear boxes</source>
        <translation>清除框</translation>
    </message>
    <message>
        <source>Let CLEAN look everywhere again.</source>
        <translation>让 CLEAN 重新在全图搜索。</translation>
    </message>
    <message>
        <source>Time elapsed</source>
        <translation>已观测时间</translation>
    </message>
    <message>
        <source>The share of the observation that has elapsed.</source>
        <translation>已完成的观测所占的比例。</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>稳健参数</translation>
    </message>
    <message>
        <source>Briggs weighting, from nearly uniform to nearly natural.</source>
        <translation>Briggs 加权，从接近均匀加权到接近自然加权。</translation>
    </message>
    <message>
        <source>Draw boxes</source>
        <translation>画框</translation>
    </message>
    <message>
        <source>Drag on an image to say where CLEAN may look.</source>
        <translation>在图像上拖动，指定 CLEAN 的搜索区域。</translation>
    </message>
    <message>
        <source>Propose size and cell</source>
        <translation>建议尺寸和像元</translation>
    </message>
    <message>
        <source>Choose the image&apos;s size and cell from the baselines.</source>
        <translation>根据基线选择图像的尺寸和像元。</translation>
    </message>
    <message>
        <source>Turn the Earth</source>
        <translation>转动地球</translation>
    </message>
    <message>
        <source>Replay the observation, and watch the uv plane fill.</source>
        <translation>回放观测，观察 uv 平面逐渐填满。</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::KernelView</name>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>Share of the largest w</source>
        <translation>占最大 w 的比例</translation>
    </message>
    <message>
        <source>The w of the W-projection kernel, from 0 to the largest in the data.</source>
        <translation>W 投影卷积核的 w，范围从 0 到数据中的最大值。</translation>
    </message>
    <message>
        <source>The kernel&apos;s w</source>
        <translation>卷积核的 w</translation>
    </message>
    <message>
        <source>Type any w.</source>
        <translation>可输入任意 w。</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::PanelGestures</name>
    <message>
        <source>at the pixel %1, %2</source>
        <translation>像素 %1, %2 处</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::RadioWorkspace</name>
    <message>
        <source>Imaging</source>
        <translation>成像</translation>
    </message>
    <message>
        <source>Imaging and CLEAN</source>
        <translation>成像与 CLEAN</translation>
    </message>
    <message>
        <source>CLEAN</source>
        <translation>CLEAN</translation>
    </message>
    <message>
        <source>Make the image, and remove the dirty beam&apos;s sidelobes from it.</source>
        <translation>生成图像，并从中去除脏束的旁瓣。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>对比研究</translation>
    </message>
    <message>
        <source>Measure the time and the error of each HEC shader on these data.</source>
        <translation>测量各 HEC 着色器处理这些数据的耗时和误差。</translation>
    </message>
    <message>
        <source>Compare the Gridders</source>
        <translation>比较网格化方法</translation>
    </message>
    <message>
        <source>Proposing</source>
        <translation>生成建议</translation>
    </message>
    <message>
        <source>FITS images (*.fits)</source>
        <translation>FITS 图像 (*.fits)</translation>
    </message>
    <message>
        <source>Save Dirty Image…</source>
        <translation>保存脏图…</translation>
    </message>
    <message>
        <source>Save Dirty Beam…</source>
        <translation>保存脏束…</translation>
    </message>
    <message>
        <source>Save Restored Image…</source>
        <translation>保存复原图…</translation>
    </message>
    <message>
        <source>Save Residual…</source>
        <translation>保存残差…</translation>
    </message>
    <message>
        <source>Save CLEAN Components…</source>
        <translation>保存 CLEAN 分量…</translation>
    </message>
    <message>
        <source>Save Spectral Index…</source>
        <translation>保存谱指数…</translation>
    </message>
    <message>
        <source>Save Corrected Image…</source>
        <translation>保存改正后的图像…</translation>
    </message>
    <message>
        <source>Save Flagged Visibilities…</source>
        <translation>保存标记后的可见度…</translation>
    </message>
    <message>
        <source>Save Simulated Visibilities…</source>
        <translation>保存模拟可见度…</translation>
    </message>
    <message>
        <source>UVFITS (*.uvfits)</source>
        <translation>UVFITS (*.uvfits)</translation>
    </message>
    <message>
        <source>Save Study…</source>
        <translation>保存对比研究…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::ResultViews</name>
    <message>
        <source>UV grid</source>
        <translation>UV 网格</translation>
    </message>
    <message>
        <source>UV weights</source>
        <translation>UV 权重</translation>
    </message>
    <message>
        <source>Dirty image</source>
        <translation>脏图</translation>
    </message>
    <message>
        <source>Dirty beam</source>
        <translation>脏束</translation>
    </message>
    <message>
        <source>Restored image</source>
        <translation>复原图</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>CLEAN components</source>
        <translation>CLEAN 分量</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>谱指数</translation>
    </message>
    <message>
        <source>Image over the primary beam</source>
        <translation>除以初级波束的图像</translation>
    </message>
    <message>
        <source>CLEAN box</source>
        <translation>CLEAN 框</translation>
    </message>
    <message>
        <source>CLEAN looks only within such regions, and never within an excluded one.</source>
        <translation>CLEAN 只在这类区域内搜索，且从不在被排除的区域内搜索。</translation>
    </message>
    <message>
        <source>Press CLEAN to see this image.</source>
        <translation>单击“CLEAN”以查看此图像。</translation>
    </message>
    <message>
        <source>Multi-frequency CLEAN makes this image.</source>
        <translation>多频 CLEAN 会生成此图像。</translation>
    </message>
    <message>
        <source>Switch on Correct the primary beam to see this image.</source>
        <translation>打开“改正初级波束”即可看到此图像。</translation>
    </message>
    <message>
        <source>The uv plane</source>
        <translation>uv 平面</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>对比研究</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Images of the sky</source>
        <translation>天空图像</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>脏图</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>复原图</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>谱指数</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已改正</translation>
    </message>
    <message>
        <source>The observation</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Antennas</source>
        <translation>天线</translation>
    </message>
    <message>
        <source>Beam and kernel</source>
        <translation>波束与卷积核</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>波束</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>CLEAN</source>
        <translation>CLEAN</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>after %1 h</source>
        <translation>%1 h 后</translation>
    </message>
    <message>
        <source>after %1 min</source>
        <translation>%1 min 后</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>第 %1 次迭代</translation>
    </message>
    <message>
        <source>Visibilities</source>
        <translation>可见度</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>%1/beam</source>
        <translation>%1/beam</translation>
    </message>
    <message>
        <source>%1 × %2 %3 at %4°</source>
        <translation>%1 × %2 %3，位置角 %4°</translation>
    </message>
    <message>
        <source>CLEAN flux</source>
        <translation>CLEAN 流量</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>stopped at iteration %1</source>
        <translation>已在第 %1 次迭代停止</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::StudyView</name>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Reflective</source>
        <translation>镜像对称</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>各向同性</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>W-stacking</source>
        <translation>W 堆叠</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>对比研究</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Imaging time</source>
        <translation>成像耗时</translation>
    </message>
    <message>
        <source>Choose Job &gt; Benchmarks &gt; Compare the Gridders.</source>
        <translation>请选择 任务 &gt; 基准测试 &gt; 比较网格化方法。</translation>
    </message>
</context>
<context>
    <name>skybeam::radio::TrialsView</name>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Gridder</source>
        <translation>网格化器</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>Setup, s</source>
        <translation>准备 (s)</translation>
    </message>
    <message>
        <source>Image, s</source>
        <translation>成像 (s)</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>MB is the kernels&apos; memory</source>
        <translation>MB 为卷积核占用的内存</translation>
    </message>
    <message>
        <source>Choose Job &gt; Benchmarks &gt; Compare the Gridders.</source>
        <translation>请选择 任务 &gt; 基准测试 &gt; 比较网格化方法。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::BenchDisplay</name>
    <message>
        <source>Star field</source>
        <translation>星场</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::CloseUpView</name>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Click a star to see its pixels.</source>
        <translation>单击一颗星以查看其像素。</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::FieldView</name>
    <message>
        <source>Star field</source>
        <translation>星场</translation>
    </message>
    <message>
        <source>drag to slew, wheel to zoom</source>
        <translation>拖动以转向，滚轮以缩放</translation>
    </message>
    <message>
        <source>Go to star</source>
        <translation>转到恒星</translation>
    </message>
    <message>
        <source>Type a star&apos;s name or identifier.</source>
        <translation>输入恒星的名称或编号。</translation>
    </message>
    <message>
        <source>Go to star…</source>
        <translation>转到恒星…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What is drawn over the frame.</source>
        <translation>叠加在帧上显示的内容。</translation>
    </message>
    <message>
        <source>Grid of RA and Dec</source>
        <translation>赤经赤纬网格</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>True positions</source>
        <translation>真实位置</translation>
    </message>
    <message>
        <source>Blink against the photograph</source>
        <translation>与照片闪视比较</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Pixel for pixel on a monitor, for a tracker on the bench. Escape ends it.</source>
        <translation>在显示器上逐像素显示，供试验台上的星敏感器使用。按 Esc 退出。</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1（%2 × %3）</translation>
    </message>
    <message>
        <source>%1 (%2 × %3, shows only the frame&apos;s middle)</source>
        <translation>%1（%2 × %3，仅显示帧的中部）</translation>
    </message>
    <message>
        <source>the photograph against its simulation; the Solve tab has the match</source>
        <translation>照片与其模拟对比；匹配结果见“解算”选项卡</translation>
    </message>
    <message>
        <source>%L1, %L2; RA %L3°, Dec %L4°</source>
        <translation>%L1，%L2；赤经 %L3°，赤纬 %L4°</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::PlotTabs</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Centroid error</source>
        <translation>质心误差</translation>
    </message>
    <message>
        <source>Time by stars</source>
        <translation>耗时与星数</translation>
    </message>
    <message>
        <source>Time by stamp</source>
        <translation>耗时与星像窗口</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>No star can be measured.</source>
        <translation>没有可测量的星。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Region of interest</source>
        <translation>感兴趣区域</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>By stars</source>
        <translation>按星数</translation>
    </message>
    <message>
        <source>By stamp</source>
        <translation>按星像窗口</translation>
    </message>
    <message>
        <source>median %1 px</source>
        <translation>中位数 %1 px</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>以星为中心</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>the table wins from %1</source>
        <translation>从 %1 起查表更快</translation>
    </message>
    <message>
        <source>the table does not win</source>
        <translation>查表并不更快</translation>
    </message>
</context>
<context>
    <name>skybeam::stars::StarsWorkspace</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the sequence in real time, from the frame that is shown.</source>
        <translation>从当前显示的帧开始实时播放序列。</translation>
    </message>
    <message>
        <source>Time the Simulators</source>
        <translation>测量模拟器耗时</translation>
    </message>
    <message>
        <source>Repeat the paper&apos;s two benchmarks on this machine.</source>
        <translation>在本机上重复论文的两项基准测试。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Stars in view</source>
        <translation>视场内星数</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>%1″/px</source>
        <translation>%1″/px</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>false</source>
        <translation>伪星</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>星等</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>%1 e</source>
        <translation>%1 e</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>信噪比</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Star-centric</source>
        <translation>以星为中心</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Save Frame…</source>
        <translation>保存帧…</translation>
    </message>
    <message>
        <source>FITS with WCS (*.fits)</source>
        <translation>带 WCS 的 FITS (*.fits)</translation>
    </message>
    <message>
        <source>Save Truth Table…</source>
        <translation>保存真值表…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save Sequence…</source>
        <translation>保存序列…</translation>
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
