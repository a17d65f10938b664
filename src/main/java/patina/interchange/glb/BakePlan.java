package patina.interchange.glb;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;

/**
 * Which rectangles of an evaluator become images, and which triangles show each. Every page is a material of its own.
 *
 * @param pages by the keys that {@code pageOf} gives
 * @param density texels along a tile
 * @param repeats whether the pages wrap
 * @param loss the end of a sentence about the material; null when the pages hold it exactly
 */
record BakePlan(
        Function<Facet, ?> pageOf,
        Map<?, Page> pages,
        double density,
        boolean repeats,
        @Nullable String loss) {
    /** Texels along a tile, for an evaluator whose textures have fewer. */
    private static final int USUAL_DENSITY = 1024;
    /** Under this, a page is blurred enough to be worth a finding. */
    private static final int SHARP_DENSITY = 64;
    /** Under this, a sharp patch with seams looks better. */
    private static final int LEAST_DENSITY = 16;
    /** Of all the pages of one material. It bounds the time of a bake, and the size of the file. */
    private static final double MAX_TEXELS = 2048 * 2048;

    private static final int MAX_SIDE = 4096;
    private static final int MAX_PAGES = 16;
    /** Tiles along a patch that repeats though its evaluator does not. */
    private static final int SAMPLE_SIDE = 2;
    /** Degrees from straight up at which one class of slope ends and the next starts. */
    private static final double[] SLOPES = {15, 30, 45, 65, 115};

    record Page(UvBox box, SurfaceBaker.Stand stand) {
        Page(UvBox box) {
            this(box, SurfaceBaker.Stand.ANYWHERE);
        }
    }

    /** For every part that has one material. {@code textureSide} is the longest side of its images, or 0. */
    static BakePlan of(Collection<GlbPart> parts, int textureSide, SurfaceBaker baker) throws FindingException {
        ResolvedMaterial material =
                StockExport.forBaking(parts.iterator().next().material().values());
        double wanted = Math.max(USUAL_DENSITY, textureSide);
        if (material.evaluator().orElseThrow().readsWorld()) {
            return bySlope(parts, wanted);
        }
        UvBox used =
                facets(parts).map(Facet::box).reduce(UvBox::union).orElseThrow().rounded();
        Optional<UvBox> tile = Repetition.tileOf(material, used, baker);
        if (tile.isPresent()) {
            return repeating(tile.get(), wanted, null);
        }
        BakePlan spread = byRegion(parts, used, wanted);
        if (spread.density >= LEAST_DENSITY) {
            return spread;
        }
        Vec3 somewhere = facets(parts).findFirst().orElseThrow().uvCentre();
        return repeating(
                sampleAt(somewhere, used),
                wanted,
                "has an evaluator that does not repeat, on surfaces too large to bake whole, so " + SAMPLE_SIDE + " by "
                        + SAMPLE_SIDE
                        + " tiles of it are repeated, perhaps with seams. Make it repeat within 4 tiles.");
    }

    private static Stream<Facet> facets(Collection<GlbPart> parts) {
        return parts.stream().flatMap(Facet::of);
    }

    private static BakePlan repeating(UvBox tile, double wanted, @Nullable String loss) {
        Map<Integer, Page> pages = Map.of(0, new Page(tile));
        return new BakePlan(facet -> 0, pages, densityOf(pages.values(), wanted, MAX_TEXELS), true, loss);
    }

    /** Halving keeps the texels of the material's own images whole. */
    private static double densityOf(Collection<Page> pages, double wanted, double texels) {
        double area = pages.stream().mapToDouble(page -> page.box().area()).sum();
        double longest = pages.stream()
                .mapToDouble(page -> Math.max(page.box().width(), page.box().height()))
                .max()
                .orElseThrow();
        double density = wanted;
        while (area * density * density > texels || longest * density > MAX_SIDE) {
            density /= 2;
        }
        return density;
    }

    private record Cell(long column, long row) {}

    /** Surfaces may lie far apart in UVs, so ever finer grids are tried for pages that leave the gaps out. */
    private static BakePlan byRegion(Collection<GlbPart> parts, UvBox used, double wanted) {
        BakePlan best = inCells(parts, used, Double.POSITIVE_INFINITY, wanted);
        for (double side = Math.max(used.width(), used.height()) / 2; side >= 1 && best.density < wanted; side /= 2) {
            BakePlan finer = inCells(parts, used, side, wanted);
            if (finer.pages.size() > MAX_PAGES) {
                break;
            }
            best = finer.density > best.density ? finer : best;
        }
        return best;
    }

    private static BakePlan inCells(Collection<GlbPart> parts, UvBox used, double side, double wanted) {
        Function<Facet, Cell> cellOf =
                facet -> new Cell((long) ((facet.uvCentre().x() - used.minU()) / side), (long)
                        ((facet.uvCentre().y() - used.minV()) / side));
        Map<Cell, UvBox> boxes =
                facets(parts).collect(Collectors.toMap(cellOf, Facet::box, UvBox::union, LinkedHashMap::new));
        Map<Cell, Page> pages = new LinkedHashMap<>();
        boxes.forEach((cell, box) -> pages.put(cell, new Page(box.rounded())));
        double density = densityOf(pages.values(), wanted, MAX_TEXELS);
        String loss = density >= SHARP_DENSITY
                ? null
                : "has an evaluator that does not repeat, so it is baked over all of its surfaces, with only "
                        + (int) density + " texels along a tile. Make it repeat within 4 tiles for a sharp result.";
        return new BakePlan(cellOf, pages, density, false, loss);
    }

    /** @param part null where the surfaces are too many to have pages of their own */
    private record Slope(@Nullable GlbPart part, int band) {}

    /** The largest of some triangles, and the sums of their areas and of their upward shares of it. */
    private record Spokesman(Facet facet, double largest, double area, double upward, UvBox used) {
        static Spokesman of(Facet facet) {
            double area = facet.area();
            return new Spokesman(facet, area, area, area * facet.normal().y(), facet.box());
        }

        Spokesman with(Spokesman other) {
            Spokesman larger = other.largest > largest ? other : this;
            return new Spokesman(
                    larger.facet, larger.largest, area + other.area, upward + other.upward, used.union(other.used));
        }

        Page page() {
            Vec3 own = facet.normal();
            double up = area > 0 ? Math.max(-1, Math.min(1, upward / area)) : own.y();
            Vec3 outward =
                    own.x() == 0 && own.z() == 0 ? Vec3.X : own.with(1, 0).normalized();
            return new Page(
                    sampleAt(facet.uvCentre(), used.rounded()),
                    facet.stand(outward.times(Math.sqrt(1 - up * up)).with(1, up)));
        }
    }

    /** What an evaluator most often asks of the world is how steep it is, so each class of slope gets a patch. */
    private static BakePlan bySlope(Collection<GlbPart> parts, double wanted) {
        boolean few = parts.size() <= MAX_PAGES
                && parts.stream()
                                .mapToLong(part -> Facet.of(part)
                                        .map(BakePlan::bandOf)
                                        .distinct()
                                        .count())
                                .sum()
                        <= MAX_PAGES;
        Function<Facet, Slope> slopeOf = facet -> new Slope(few ? facet.part() : null, bandOf(facet));
        Map<Slope, Page> pages = new LinkedHashMap<>();
        facets(parts)
                .collect(Collectors.toMap(slopeOf, Spokesman::of, Spokesman::with, LinkedHashMap::new))
                .forEach((slope, spokesman) -> pages.put(slope, spokesman.page()));
        return new BakePlan(
                slopeOf,
                pages,
                densityOf(pages.values(), wanted / 2, MAX_TEXELS / 2),
                true,
                "has an evaluator that reads the world position or normal, which a texture cannot follow. It is baked"
                        + " at one place for each class of slope, and that patch repeats. To export it exactly, let it"
                        + " depend on uv0 alone.");
    }

    private static int bandOf(Facet facet) {
        // A little short, so that a ramp of a round angle does not fall apart by rounding.
        double degrees =
                Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, facet.normal().y())))) - 0.01;
        return (int) Arrays.stream(SLOPES).filter(edge -> degrees > edge).count();
    }

    /** Whole tiles round a point, within those that are used. */
    private static UvBox sampleAt(Vec3 uv, UvBox used) {
        double width = Math.min(SAMPLE_SIDE, Math.ceil(used.maxU()) - Math.floor(used.minU()));
        double height = Math.min(SAMPLE_SIDE, Math.ceil(used.maxV()) - Math.floor(used.minV()));
        double left = Math.min(Math.floor(uv.x()), Math.ceil(used.maxU()) - width);
        double top = Math.min(Math.floor(uv.y()), Math.ceil(used.maxV()) - height);
        return new UvBox(left, top, left + width, top + height);
    }
}
