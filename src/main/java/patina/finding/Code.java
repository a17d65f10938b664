package patina.finding;

import java.util.Locale;

/** The kinds of finding. Scripts match on {@link #id()}, so a constant is never renamed. */
public enum Code {
    SYNTAX,
    ENCODING,
    LIMIT_EXCEEDED,
    UNREADABLE_FILE,
    UNWRITABLE_FILE,
    CHANGED_ON_DISK,
    NEWER_VERSION,
    TYPED_FORM,
    INVALID_VALUE,
    MISSING_FIELD,
    UNKNOWN_FIELD,
    DUPLICATE_ID,
    UNRESOLVED_REFERENCE,
    STALE_PATH_HINT,
    STRANDED_SIDECAR,
    INVALID_BASE,
    UNKNOWN_PARAMETER,
    COLOR_SPACE_MISMATCH,
    INVALID_BRUSH,
    MISSING_TEXTURE,
    KEPT_EXISTING,
    PREFAB_CYCLE,
    MISSING_PARENT,
    PARENT_CYCLE,
    ORPHAN,
    INVALID_IMAGE,
    INVALID_MODEL,
    UNSAFE_PATH,
    UNSUPPORTED_FORMAT,
    UNSUPPORTED_CONTENT,
    REQUIRED_EXTENSION,
    SKIPPED_EXTENSION,
    SKIPPED_PRIMITIVE,
    BLEND_AS_CUTOUT,
    EVALUATOR_NOT_RUN,
    DRIVER_REFUSED,
    OUTSIDE_ABI,
    RENAMED_PARAMETER,
    MISSING_TANGENTS,
    APPROXIMATED,
    OPENGL_UNAVAILABLE,
    NO_DISPLAY,
    NOT_WATCHING,
    USAGE,
    INTERNAL_ERROR;

    /** The name in reports and JSON, such as {@code unresolved-reference}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
