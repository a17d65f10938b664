package patina.surface.check;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;
import patina.surface.parse.Problems.Abandoned;

/** The parts of WGSL that a pure surface function cannot have, with the reason and what to do in their place. */
enum Forbidden {
    ENTRY_POINT(
            Code.FORBIDDEN_ENTRY_POINT,
            "belongs to a pipeline stage, and Patina supplies the stages. Remove it and return a Surface from"
                    + " `evaluate`. Moving vertices and blending are outside Surface ABI v1."),
    BINDING(
            Code.FORBIDDEN_BINDING,
            "binds a resource, and Patina does all binding. Declare a parameter in the schema and read it from"
                    + " `params.lanes`."),
    OVERRIDE(
            Code.FORBIDDEN_OVERRIDE,
            "is set when a pipeline is made, which an evaluator never sees. Use `const`, or a parameter of the"
                    + " schema."),
    DISCARD(
            Code.FORBIDDEN_DISCARD,
            "works only in a raster pass, and an evaluator must give a surface everywhere. Make the material a Cutout"
                    + " and set `base_color.a` to 0."),
    DERIVATIVE(
            Code.FORBIDDEN_DERIVATIVE,
            "needs neighbouring pixels, and an evaluator sees one point. Evaluate your function again at a small"
                    + " offset, or take a width from a parameter."),
    MODULE_VAR(
            Code.FORBIDDEN_MODULE_VAR,
            "is memory outside a function, and an evaluator keeps no state. Use `const`, or a local `var` that you"
                    + " pass as `ptr<function, T>`."),
    TEXTURE(
            Code.FORBIDDEN_TEXTURE,
            "reaches a texture, and Patina does all sampling. Declare the texture in the schema and read it from"
                    + " `samples.values`."),
    SAMPLER(
            Code.FORBIDDEN_SAMPLER,
            "is a sampler, and Patina does all sampling. Set filtering and wrapping on the texture, and read it from"
                    + " `samples.values`."),
    STORAGE(
            Code.FORBIDDEN_STORAGE,
            "needs a storage buffer, which an evaluator cannot reach. Use an array of a constant size, or the schema's"
                    + " parameters."),
    ATOMIC(
            Code.FORBIDDEN_ATOMIC,
            "needs memory shared with other pixels, and an evaluator has none. Use a plain `i32` or `u32`."),
    BARRIER(Code.FORBIDDEN_BARRIER, "waits for other invocations, and an evaluator runs alone. Remove it."),
    SUBGROUP(
            Code.FORBIDDEN_SUBGROUP,
            "talks to other invocations, and an evaluator runs alone. Compute the value from the evaluator's own"
                    + " inputs."),
    RAY_QUERY(
            Code.FORBIDDEN_RAY_QUERY,
            "traces rays, and an evaluator cannot see the scene. Leave light and shadow to Patina. Refraction is"
                    + " outside Surface ABI v1."),
    ENABLE(
            Code.FORBIDDEN_ENABLE,
            "needs an extension that not every driver has, so `enable` is refused. Remove it, and use 32-bit types"
                    + " such as `f32`.");

    private static final Map<String, Forbidden> BY_NAME = new HashMap<>();

    static {
        DERIVATIVE.covers("dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine fwidth fwidthCoarse fwidthFine");
        TEXTURE.covers("""
            texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array texture_external
            texture_multisampled_2d texture_depth_2d texture_depth_2d_array texture_depth_cube
            texture_depth_cube_array texture_depth_multisampled_2d texture_storage_1d texture_storage_2d
            texture_storage_2d_array texture_storage_3d textureDimensions textureGather textureGatherCompare
            textureLoad textureNumLayers textureNumLevels textureNumSamples textureSample textureSampleBias
            textureSampleCompare textureSampleCompareLevel textureSampleGrad textureSampleLevel
            textureSampleBaseClampToEdge textureStore\
            """);
        SAMPLER.covers("sampler sampler_comparison");
        STORAGE.covers("arrayLength");
        ATOMIC.covers("""
            atomic atomicLoad atomicStore atomicAdd atomicSub atomicMax atomicMin atomicAnd atomicOr atomicXor
            atomicExchange atomicCompareExchangeWeak\
            """);
        BARRIER.covers("storageBarrier textureBarrier workgroupBarrier workgroupUniformLoad");
        SUBGROUP.covers("""
            subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot subgroupBroadcast subgroupBroadcastFirst
            subgroupElect subgroupExclusiveAdd subgroupExclusiveMul subgroupInclusiveAdd subgroupInclusiveMul
            subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupShuffleDown subgroupShuffleUp
            subgroupShuffleXor subgroupXor quadBroadcast quadSwapDiagonal quadSwapX quadSwapY\
            """);
        RAY_QUERY.covers("""
            ray_query acceleration_structure RayDesc RayIntersection rayQueryInitialize rayQueryProceed
            rayQueryTerminate rayQueryGenerateIntersection rayQueryConfirmIntersection
            rayQueryGetCommittedIntersection rayQueryGetCandidateIntersection\
            """);
        ENABLE.covers("f16 vec2h vec3h vec4h mat2x2h mat2x3h mat2x4h mat3x2h mat3x3h mat3x4h mat4x2h mat4x3h mat4x4h");
    }

    private final Code code;
    private final String why;

    Forbidden(Code code, String why) {
        this.code = code;
        this.why = why;
    }

    private void covers(String names) {
        Stream.of(names.split("\\s+")).forEach(name -> BY_NAME.put(name, this));
    }

    /** The rule that a predeclared type or function breaks. */
    static @Nullable Forbidden ofName(String name) {
        return BY_NAME.get(name);
    }

    static @Nullable Forbidden ofAttribute(String name) {
        return switch (name) {
            case "vertex",
                    "fragment",
                    "compute",
                    "workgroup_size",
                    "location",
                    "builtin",
                    "interpolate",
                    "invariant",
                    "blend_src" -> ENTRY_POINT;
            case "group", "binding" -> BINDING;
            case "id" -> OVERRIDE;
            default -> null;
        };
    }

    static @Nullable Forbidden ofAddressSpace(String name) {
        return switch (name) {
            case "storage" -> STORAGE;
            case "uniform", "immediate", "push_constant" -> BINDING;
            case "private", "workgroup" -> MODULE_VAR;
            default -> null;
        };
    }

    static Forbidden ofExtension(String name) {
        return name.contains("subgroup") ? SUBGROUP : name.contains("ray_query") ? RAY_QUERY : ENABLE;
    }

    /** @param subject what the message is about, as its first words */
    void report(String subject, Span span, Problems problems) {
        problems.report(code, span, subject + " " + why);
    }

    Abandoned refuse(Name name, Problems problems) {
        report(name.toString(), name.span(), problems);
        return new Abandoned();
    }
}
