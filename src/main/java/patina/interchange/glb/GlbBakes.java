package patina.interchange.glb;

import java.nio.IntBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;

/** Stands standard materials in for those that have an evaluator, and shares out the triangles among them. */
final class GlbBakes {
    /** Texels. The baker gets a page in strips, which keeps memory low and lets the viewport draw between them. */
    private static final int STRIP_SIZE = 1 << 18;
    /** Tiles. Further out, a float no longer tells the texels of a tile apart. */
    private static final double REACH = 1e6;

    private final GlbMaterials materials;
    private final SurfaceBaker baker;
    private final Consumer<Finding> findings;
    private final Map<NamedMaterial, Set<GlbPart>> users = new HashMap<>();
    private final Map<NamedMaterial, Optional<Baked>> baked = new HashMap<>();

    /** Triangles of a part, three vertices each, and their material in the file. */
    record Piece(IntBuffer corners, GlbMaterials.Written material) {}

    private record Baked(Function<Facet, ?> pageOf, Map<Object, GlbMaterials.Written> pages) {}

    GlbBakes(GlbMaterials materials, SurfaceBaker baker, Consumer<Finding> findings) {
        this.materials = materials;
        this.baker = baker;
        this.findings = findings;
    }

    /** Every part is made known before the first is cut into pieces. */
    void expect(GlbPart part) {
        if (StockExport.needsBaking(part.material().values())) {
            users.computeIfAbsent(part.material(), unseen -> new LinkedHashSet<>())
                    .add(part);
        }
    }

    List<Piece> piecesOf(GlbPart part) {
        Set<GlbPart> alike = users.get(part.material());
        Baked pages = alike == null
                ? null
                : baked.computeIfAbsent(part.material(), material -> bake(material, alike))
                        .orElse(null);
        if (pages == null) {
            return List.of(new Piece(IntBuffer.wrap(part.mesh().indices()), materials.of(part.material())));
        }
        Map<GlbMaterials.Written, IntStream.Builder> corners = new LinkedHashMap<>();
        Facet.of(part)
                .forEach(facet -> facet.vertices()
                        .forEach(corners.computeIfAbsent(
                                Objects.requireNonNull(
                                        pages.pages().get(pages.pageOf().apply(facet))),
                                unseen -> IntStream.builder())));
        return corners.entrySet().stream()
                .map(each -> new Piece(IntBuffer.wrap(each.getValue().build().toArray()), each.getKey()))
                .toList();
    }

    private Optional<Baked> bake(NamedMaterial named, Set<GlbPart> parts) {
        ResolvedMaterial material = StockExport.forBaking(materials.withoutBrokenImages(named.values()));
        try {
            checkReach(parts);
            BakePlan plan = BakePlan.of(parts, materials.longestSideOf(material), baker);
            Set<String> losses =
                    new LinkedHashSet<>(Stream.ofNullable(plan.loss()).toList());
            StockExport.lossOf(named.values()).ifPresent(losses::add);
            Map<ResolvedMaterial, GlbMaterials.Written> distinct = new HashMap<>();
            Map<Object, GlbMaterials.Written> pages = new HashMap<>();
            for (Map.Entry<?, BakePlan.Page> page : plan.pages().entrySet()) {
                BakedMaps maps = maps(material, page.getValue(), plan.density());
                losses.addAll(maps.losses());
                ResolvedMaterial standIn = maps.toMaterial(
                        named, sampling(material, page.getValue().box(), plan.repeats()));
                String name = distinct.isEmpty() ? named.name() : named.name() + " " + (distinct.size() + 1);
                pages.put(
                        page.getKey(),
                        distinct.computeIfAbsent(
                                standIn, unseen -> materials.of(new NamedMaterial(name, named.place(), standIn))));
            }
            losses.forEach(loss -> findings.accept(named.approximated(loss)));
            return Optional.of(new Baked(plan.pageOf(), pages));
        } catch (FindingException refused) {
            findings.accept(
                    named.approximated("lacks its evaluator, which could not be baked: only the values and textures"
                            + " that the standard shader has too are exported. "
                            + refused.finding().message()));
            return Optional.empty();
        }
    }

    private static void checkReach(Set<GlbPart> parts) throws FindingException {
        if (parts.stream()
                .flatMap(Facet::of)
                .flatMap(facet -> facet.uvs().stream())
                .anyMatch(uv -> uv.length() > REACH)) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.NOWHERE,
                    "Its UVs reach past a million tiles. Lower its tiling or its offset.");
        }
    }

    private BakedMaps maps(ResolvedMaterial material, BakePlan.Page page, double density) throws FindingException {
        UvBox box = page.box();
        int width = (int) Math.ceil(box.width() * density);
        int height = (int) Math.ceil(box.height() * density);
        BakedMaps maps = new BakedMaps(width, height, material.renderState().alpha() != RenderState.Alpha.OPAQUE);
        int rows = STRIP_SIZE / width;
        for (int top = 0; top < height; top += rows) {
            int bottom = Math.min(height, top + rows);
            UvBox strip = new UvBox(
                    box.minU(),
                    box.minV() + box.height() * top / height,
                    box.maxU(),
                    box.minV() + box.height() * bottom / height);
            maps.add(baker.bake(material, new SurfaceBaker.Patch(strip, width, bottom - top, page.stand())));
        }
        return maps;
    }

    /** Lays an image over the box. Sharp texels stay sharp. */
    private static Sampling sampling(ResolvedMaterial material, UvBox box, boolean repeats) {
        Sampling.Wrap wrap = repeats ? Sampling.Wrap.REPEAT : Sampling.Wrap.CLAMP;
        Collection<ResolvedTexture> own = material.textures().values();
        double offsetU = -box.minU() / box.width();
        double offsetV = -box.minV() / box.height();
        return new Sampling(
                wrap,
                wrap,
                own.isEmpty()
                        || own.stream().anyMatch(texture -> texture.sampling().smooth()),
                0,
                new Sampling.UvTransform(
                        1 / box.width(),
                        0,
                        (repeats ? offsetU % 1 : offsetU) + 0.0,
                        0,
                        1 / box.height(),
                        (repeats ? offsetV % 1 : offsetV) + 0.0));
    }
}
