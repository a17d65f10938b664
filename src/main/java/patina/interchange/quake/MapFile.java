package patina.interchange.quake;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Properties;

/**
 * What a map says, in its own units and axes.
 *
 * @param latin1 whether its bytes were read as ISO 8859-1, for not being UTF-8
 */
public record MapFile(SourceText source, boolean latin1, List<Entity> entities) {
    /** TrenchBroom's name for having no texture. */
    static final String NO_TEXTURE = "__TB_empty";

    public record Entity(Properties properties, List<Solid> brushes) {}

    /** {@code span} is the brush's opening brace. */
    public record Solid(List<Side> sides, Span span) {}

    /**
     * One face.
     *
     * @param a with {@code b} and {@code c}, clockwise from outside
     */
    public record Side(Vec3 a, Vec3 b, Vec3 c, String texture, TexelAxis s, TexelAxis t) {
        /** Zero when the points lie on one line. */
        static Vec3 normalOf(Vec3 a, Vec3 b, Vec3 c) {
            Vec3 cross = a.minus(b).cross(c.minus(b));
            return cross.length() < 1e-9 ? Vec3.ZERO : cross.normalized();
        }

        public Plane plane() {
            Vec3 normal = normalOf(a, b, c);
            return new Plane(normal, normal.dot(b));
        }
    }

    /** One texture coordinate, in texels, of any point. */
    public record TexelAxis(Vec3 perUnit, double offset) {
        /** Compilers read a scale of zero as one. */
        static TexelAxis of(Vec3 direction, double scale, double offset) {
            return new TexelAxis(direction.times(Math.abs(scale) < 1e-9 ? 1 : 1 / scale), offset);
        }

        public double at(Vec3 point) {
            return perUnit.dot(point) + offset;
        }
    }

    /** Each once, in the spelling that comes first: Quake ignores letter case. */
    public List<String> textureNames() {
        Map<String, String> names = new LinkedHashMap<>();
        Set<String> spellings = new LinkedHashSet<>();
        for (Entity entity : entities) {
            for (Solid brush : entity.brushes()) {
                brush.sides().forEach(side -> spellings.add(side.texture()));
            }
        }
        spellings.stream()
                .filter(name -> !name.equalsIgnoreCase(NO_TEXTURE))
                .forEach(name -> names.putIfAbsent(TextureNames.folded(name), name));
        return List.copyOf(names.values());
    }

    public int brushCount() {
        return entities.stream().mapToInt(entity -> entity.brushes().size()).sum();
    }

    /** The properties of the worldspawn entity. */
    public Properties world() {
        return entities.stream()
                .map(Entity::properties)
                .filter(Keys::isWorld)
                .findFirst()
                .orElse(Properties.EMPTY);
    }

    /** The textures that a light entity makes glow, {@linkplain TextureNames#folded folded}. */
    public Set<String> glowingTextures() {
        return entities.stream()
                .flatMap(entity -> MapLights.surfaceOf(entity.properties()).stream())
                .collect(Collectors.toSet());
    }
}
