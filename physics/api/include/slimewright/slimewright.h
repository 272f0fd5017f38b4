/* The C interface to Slimewright's runtime. It is C99, and needs only the shared library.
 *
 * Errors. A function returns SW_OK or the code of what went wrong, and sw_last_error gives the
 * message. A call that fails changes nothing.
 *
 * Handles are small values. One that is zero, or whose object has been destroyed, is refused.
 *
 * Structs may gain members at their end in later releases, and a program that is already built
 * keeps working. So a struct that you hand in begins with its `size`, and a list with the size of
 * its items. Start a definition from its sw_default_ function. An older library leaves alone any
 * members that it does not know.
 *
 * Strings are UTF-8. One that the library gives lasts as long as the handle that it came from,
 * unless its comment says otherwise.
 *
 * Threads. Use a game or a snapshot from one thread at a time. Data may be shared.
 *
 * Lengths are in metres, with Y up and right-handed axes. A 2D world lies in the plane of X and Y.
 */
#ifndef SLIMEWRIGHT_SLIMEWRIGHT_H
#define SLIMEWRIGHT_SLIMEWRIGHT_H

/* NOLINTBEGIN: the linter's rules are for C++. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(_WIN32) && defined(SW_BUILDING)
#define SW_API __declspec(dllexport)
#elif defined(_WIN32)
#define SW_API __declspec(dllimport)
#else
#define SW_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors, handles and lists ---- */

typedef int32_t sw_status;
enum {
    SW_OK = 0,
    SW_ERROR_HANDLE = 1,       /* It is null or stale. */
    SW_ERROR_ARGUMENT = 2,     /* A null pointer, a NaN, a bad index or a value out of range. */
    SW_ERROR_SHORT_BUFFER = 3, /* The list's `count` says how much room is needed. */
    SW_ERROR_NAME = 4,         /* There is no level, slime, key or the like of that name. */
    SW_ERROR_UNSUPPORTED = 5,  /* In this kind of world. */
    SW_ERROR_DATA = 6,         /* An export or a saved game cannot be read. */
    SW_ERROR_MEMORY = 7,
    SW_ERROR_INTERNAL = 8
};

/* The message of this thread's last call that failed: its file, place, cause and cure. */
SW_API const char* sw_last_error(void);

/* Such as "0.1.0". */
SW_API const char* sw_version(void);

typedef struct sw_data {
    uint64_t id;
} sw_data;
typedef struct sw_game {
    uint64_t id;
} sw_game;
typedef struct sw_snapshot {
    uint64_t id;
} sw_snapshot;

/* These three belong to a game. A restore brings back those that the snapshot had, and the same
 * calls then give the same handles again. */
typedef struct sw_slime {
    sw_game game;
    uint64_t id;
} sw_slime;
typedef struct sw_collider {
    sw_game game;
    uint64_t id;
} sw_collider;
typedef struct sw_hold {
    sw_game game;
    uint64_t id;
} sw_hold;

/* An array of yours for the library to fill. With no `items` it is only counted. A text is a list
 * of chars, whose count includes the zero at its end. */
typedef struct sw_list {
    void* items;
    uint32_t item_size;
    uint32_t capacity;
    uint32_t count; /* How many there are, even if they did not all fit. */
} sw_list;

/* sw_event events[32]; sw_list list = SW_LIST(events); */
#define SW_LIST(array) {(array), sizeof((array)[0]), sizeof(array) / sizeof((array)[0]), 0}

/* These small types never grow. */
typedef struct sw_vec2 {
    double x, y;
} sw_vec2;
typedef struct sw_vec3 {
    double x, y, z;
} sw_vec3;
typedef struct sw_vec3f {
    float x, y, z;
} sw_vec3f;
typedef struct sw_quat {
    double x, y, z, w;
} sw_quat; /* No rotation is {0, 0, 0, 1}. */
typedef struct sw_pose {
    sw_vec3 position;
    sw_quat rotation;
} sw_pose;
typedef struct sw_rgba {
    float red, green, blue, alpha;
} sw_rgba; /* sRGB, from 0 to 1 */

/* ---- Data: an export, loaded and checked ---- */

/* It needs no export. It has no levels, the slimes "swarm", "ring" and "contour", and the presets
 * "water", "jelly", "honey" and "rubber". */
SW_API sw_status sw_data_built_in(sw_data* data);

SW_API sw_status sw_data_load(const char* folder, sw_data* data);

/* A file in memory. It never grows. */
typedef struct sw_file {
    const char* path; /* Such as "levels/market.json". All may begin with one folder. */
    const void* bytes;
    size_t byte_count;
} sw_file;

SW_API sw_status sw_data_load_files(const sw_file* files, uint32_t count, sw_data* data);

/* It sets the file's bytes, which must last until it is next called or the load ends, or returns
 * false if there is no such file. It is first asked for "exported-files.txt". */
typedef bool (*sw_read_function)(void* context, const char* path, const void** bytes,
                                 size_t* byte_count);

SW_API sw_status sw_data_load_with(sw_read_function read, void* context, sw_data* data);

/* A text that differs whenever the export in that folder does. It is cheap enough to poll. */
SW_API sw_status sw_data_stamp(const char* folder, sw_list* text);

/* Games that were started from it go on. */
SW_API sw_status sw_data_destroy(sw_data data);

/* A list of const char*. The kind is "level", "stage", "dungeon", "slime" or "replay". */
SW_API sw_status sw_data_names(sw_data data, const char* kind, sw_list* names);

/* A list of const char*: the keys of the rows of "items", "requests" or another table. */
SW_API sw_status sw_data_rows(sw_data data, const char* table, sw_list* keys);

typedef struct sw_object {
    const char* id;
    const char* kind; /* As in files, such as "box". */
    const char* name;
    sw_pose pose; /* Of the middle of its base. */
} sw_object;

SW_API sw_status sw_data_objects(sw_data data, const char* level, sw_list* objects);

/* A key or a table's column that your team has added to the project's files. */
typedef struct sw_custom_value {
    const char* key;  /* Such as "x-sound". Keys within keys are joined by dots. */
    const char* text; /* A text as it is, and any other value as JSON. */
    double number;
    bool is_number; /* True counts as 1, and false as 0. */
} sw_custom_value;

/* Those of the "project", or of the "slime", "level", "stage", "table", "shape" or "dungeon" of
 * that name. `part` is null, the id of a level's object, or the key of a table's row. */
SW_API sw_status sw_data_custom_values(sw_data data, const char* kind, const char* name,
                                       const char* part, sw_list* values);

typedef struct sw_item_type {
    const char* key;
    const char* name;
    const char* icon; /* For sw_data_picture. It may be empty. */
    double size;      /* m across */
    uint32_t colour;  /* 0xRRGGBB */
    bool is_unique;
    const char* icon_png; /* The path, within the export, of a PNG that every item has. */
} sw_item_type;

SW_API sw_status sw_data_item_types(sw_data data, sw_list* types);

/* A list of bytes: the picture's file, as the designer imported it. */
SW_API sw_status sw_data_picture(sw_data data, const char* icon, sw_list* bytes);

/* ---- Games ---- */

/* A null name stands for the project's own choice. */
typedef struct sw_game_def {
    uint32_t size;
    bool is_own_world; /* No level: 3D for a swarm, and 2D for a ring or a contour slime. */
    bool rules_only;   /* Leaves out a swarm's spheres. Play is the same, and there is no skin. */
    bool has_start;
    bool has_fall_height;
    const char* level; /* Or a stage. */
    const char* slime;
    const char* dungeon;
    const char*
        saved; /* What sw_game_save gave. With no level or dungeon, it says what is played. */
    uint64_t seed;
    sw_vec3 start;      /* Where the foot begins, in place of the level's start. */
    double fall_height; /* A slime that falls below it begins again. */
} sw_game_def;

static inline sw_game_def sw_default_game_def(void)
{
    sw_game_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.seed = 1;
    return def;
}

enum {
    SW_BUTTON_SURGE = 1 << 0,
    SW_BUTTON_JUMP = 1 << 1, /* A swarm charges while it is held, and jumps as it is let go. */
    SW_BUTTON_NEXT_SLOT = 1 << 2,
    SW_BUTTON_PREVIOUS_SLOT = 1 << 3,
    SW_BUTTON_DROP_ONE = 1 << 4,
    SW_BUTTON_DROP_ALL = 1 << 5,
    SW_BUTTON_TRACK = 1 << 6,
    SW_BUTTON_TURN_IN = 1 << 7,
    SW_BUTTON_PAUSED = 1 << 8,
    SW_BUTTON_SHRINK = 1 << 9, /* This and those that follow are for 2D. */
    SW_BUTTON_DIG = 1 << 10,
    SW_BUTTON_RAISE = 1 << 11,
    SW_BUTTON_FLIP = 1 << 12,
    SW_BUTTON_RETRY = 1 << 13
};

/* What the player asks for during one tick. */
typedef struct sw_input {
    uint32_t size;
    uint32_t buttons;       /* Those that are held. */
    double move_x, move_z;  /* Along the world's axes. A length of 1 is full speed. */
    int32_t chosen_slot;    /* Of the HUD's inventory, or -1. */
    int32_t chosen_request; /* Of the HUD's ongoing requests, or -1. */
} sw_input;

static inline sw_input sw_default_input(void)
{
    const sw_input input = {sizeof(sw_input), 0, 0.0, 0.0, -1, -1};
    return input;
}

/* Fills in what a stored replay was recorded in, and lists its sw_inputs, one for each tick. */
SW_API sw_status sw_data_replay(sw_data data, const char* name, sw_game_def* def, sw_list* inputs);

/* Fills in the level and the slime, or the dungeon, of a saved game, by their present names. */
SW_API sw_status sw_data_saved_setup(sw_data data, const char* saved, sw_game_def* def);

SW_API sw_status sw_game_start(sw_data data, const sw_game_def* def, sw_game* game);
SW_API sw_status sw_game_destroy(sw_game game);

/* Advances by one tick, with the first slime's input. Call it once for every `tick_seconds`. */
SW_API sw_status sw_game_step(sw_game game, const sw_input* input);

/* The same for a game that moves the first swarm with its own controller. */
SW_API sw_status sw_game_step_at(sw_game game, const sw_vec3* foot, const sw_input* input);

enum { SW_MODE_LEVEL = 0, SW_MODE_STAGE = 1, SW_MODE_DUNGEON = 2 };

typedef struct sw_game_summary {
    uint32_t size;
    int32_t mode; /* A world of your own counts as a level or a stage. */
    int32_t ticks;
    int32_t level_version; /* It rises whenever sw_game_level_parts would give something else. */
    double tick_seconds;
    double seconds;
    char hash[24]; /* Of every frame so far. It is the same on every platform. */
} sw_game_summary;

SW_API sw_status sw_game_info(sw_game game, sw_game_summary* summary);

typedef struct sw_event {
    const char* type;    /* Such as "jump", "land" or "crushed". Ignore any that you do not know. */
    const char* subject; /* The key of an item or a request, or the id of an object, or empty. */
    double amount;       /* A height in m, a speed in m/s, or a count. */
    sw_slime slime;
} sw_event;

/* Those of the last step. */
SW_API sw_status sw_game_events(sw_game game, sw_list* events);

/* Takes in a changed export. Slimes, items, your colliders and the parameters you set all stay. */
SW_API sw_status sw_game_reload(sw_game game, sw_data data);

/* The player's progress, as a short text that later releases can resume too. */
SW_API sw_status sw_game_save(sw_game game, sw_list* text);

/* ---- Snapshots, for rollback ---- */

SW_API sw_status sw_snapshot_create(sw_snapshot* snapshot);
SW_API sw_status sw_snapshot_destroy(sw_snapshot snapshot);

/* Replaces what the snapshot held with all of the game's play. */
SW_API sw_status sw_game_snapshot(sw_game game, sw_snapshot snapshot);
SW_API sw_status sw_game_restore(sw_game game, sw_snapshot snapshot);

/* ---- Your own colliders, attach points and splines ---- */

enum {
    SW_SHAPE_BOX = 0,         /* box_size */
    SW_SHAPE_SPHERE = 1,      /* radius */
    SW_SHAPE_CAPSULE = 2,     /* radius, and height along Y with both caps */
    SW_SHAPE_CYLINDER = 3,    /* radius, and height along Y */
    SW_SHAPE_HULL = 4,        /* 4 to 256 points */
    SW_SHAPE_MESH = 5,        /* points, and three indices for each of up to a million triangles */
    SW_SHAPE_HEIGHTFIELD = 6, /* heights, row by row from the pose: columns along X, rows along Z */
    SW_SHAPE_CIRCLE = 7,      /* radius. This and the next are for 2D. */
    SW_SHAPE_POLYGON = 8      /* 3 to 10,000 points, whose Z is ignored. It may be concave. */
};

/* The library copies the arrays. */
typedef struct sw_collider_def {
    uint32_t size;
    int32_t shape;
    sw_pose pose;
    sw_vec3 box_size;
    double radius;
    double height;
    double spacing;     /* Of a heightfield. */
    uint64_t user_data; /* Contacts give it back. */
    const sw_vec3* points;
    const uint32_t* indices;
    const float* heights;
    uint32_t point_count;
    uint32_t index_count;
    uint32_t columns, rows; /* From 2 to 4,097 each. */
    bool is_climbable;
    uint8_t reserved[7];
} sw_collider_def;

static inline sw_collider_def sw_default_collider_def(void)
{
    sw_collider_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.pose.rotation.w = 1.0;
    def.box_size.x = def.box_size.y = def.box_size.z = def.height = def.spacing = 1.0;
    def.radius = 0.5;
    return def;
}

/* `collider` may be null, for one that you will never move. */
SW_API sw_status sw_collider_add(sw_game game, const sw_collider_def* def, sw_collider* collider);

/* It travels there during the next step, and carries or pushes the slimes that it meets. A move of
 * more than 5 m counts as placing it. */
SW_API sw_status sw_collider_move(sw_collider collider, const sw_pose* pose);

/* It is there at once, and carries nothing. */
SW_API sw_status sw_collider_place(sw_collider collider, const sw_pose* pose);
SW_API sw_status sw_collider_remove(sw_collider collider);

/* An attach point if it has one point, and otherwise a smooth spline through up to 1,000. */
typedef struct sw_hold_def {
    uint32_t size;
    uint32_t point_count;
    double radius; /* m within which it catches the slime */
    double speed;  /* m/s along a spline */
    const sw_vec3* points;
    bool is_closed;
    uint8_t reserved[11];
} sw_hold_def;

static inline sw_hold_def sw_default_hold_def(void)
{
    sw_hold_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.radius = 0.6;
    def.speed = 3.0;
    return def;
}

SW_API sw_status sw_hold_add(sw_game game, const sw_hold_def* def, sw_hold* hold);

/* Puts its first point there, with any slime that is on it. */
SW_API sw_status sw_hold_move(sw_hold hold, const sw_vec3* position);
SW_API sw_status sw_hold_remove(sw_hold hold);

/* ---- Slimes ---- */

/* The one that the game began with. Items, requests, a stage's devices and the camera answer to it
 * alone. */
static inline sw_slime sw_first_slime(sw_game game)
{
    const sw_slime slime = {game, 0};
    return slime;
}

typedef struct sw_slime_def {
    uint32_t size;
    uint32_t seed;
    sw_vec3 position;  /* Of its foot. */
    const char* slime; /* Its name in the project, or null for the first slime's. */
} sw_slime_def;

static inline sw_slime_def sw_default_slime_def(void)
{
    const sw_slime_def def = {sizeof(sw_slime_def), 1, {0.0, 0.0, 0.0}, NULL};
    return def;
}

SW_API sw_status sw_slime_add(sw_game game, const sw_slime_def* def, sw_slime* slime);
SW_API sw_status sw_slime_remove(sw_slime slime);

/* A list of sw_slime. */
SW_API sw_status sw_game_slimes(sw_game game, sw_list* slimes);

/* For any slime but the first. It is held until the next call. */
SW_API sw_status sw_slime_set_input(sw_slime slime, const sw_input* input);

/* In N s. The slime's own steering then acts on its new velocity, which is at most 80 m/s. */
SW_API sw_status sw_slime_apply_impulse(sw_slime slime, const sw_vec3* impulse);
SW_API sw_status sw_slime_set_velocity(sw_slime slime, const sw_vec3* velocity);

/* Puts its foot there, at rest. */
SW_API sw_status sw_slime_teleport(sw_slime slime, const sw_vec3* position);

enum {
    SW_STATE_IDLE = 0,
    SW_STATE_MOVING = 1,
    SW_STATE_SURGING = 2,
    SW_STATE_CHARGING = 3,
    SW_STATE_AIRBORNE = 4,
    SW_STATE_ATTACHED = 5
};

typedef struct sw_slime_status {
    uint32_t size;
    int32_t state;
    sw_vec3 position; /* Of its foot, which is the middle of its underside. */
    sw_vec3 centre;
    sw_vec3 velocity; /* With that of whatever it rides. */
    double charge;    /* Of a swarm's jump, from 0 to 1. */
    double mass;      /* kg */
    double radius;    /* About half its width at rest. */
    bool is_on_ground;
    uint8_t reserved[7];
} sw_slime_status;

SW_API sw_status sw_slime_get_status(sw_slime slime, sw_slime_status* status);

typedef struct sw_contact {
    sw_vec3 position;
    sw_vec3 normal;       /* Out of what it touches. */
    sw_collider collider; /* Its id is 0 for a part of the level. */
    uint64_t user_data;
    bool is_of_sphere; /* Spheres decide nothing. Use theirs for effects, and the others for rules.
                        */
} sw_contact;

SW_API sw_status sw_slime_contacts(sw_slime slime, sw_list* contacts);

/* One of a swarm's spheres, a ring's discs, or the points of a contour slime's outline. */
typedef struct sw_sphere {
    sw_vec3 position;
    sw_vec3 velocity;
    double radius;
} sw_sphere;

SW_API sw_status sw_slime_spheres(sw_slime slime, sw_list* spheres);

/* A key is as in the Inspector and in files, such as "jump.maxHeight". A switch is 0 or 1. A text
 * is as for `slimewright-cli set`, such as "#ff8800" for a colour. */
SW_API sw_status sw_slime_set_number(sw_slime slime, const char* key, double number);
SW_API sw_status sw_slime_set_text(sw_slime slime, const char* key, const char* text);
SW_API sw_status sw_slime_get_number(sw_slime slime, const char* key, double* number);
SW_API sw_status sw_slime_get_text(sw_slime slime, const char* key, sw_list* text);

/* Over so many seconds of play, it turns into another slime that has the same kind of body. */
SW_API sw_status sw_slime_blend_to(sw_slime slime, const char* name, double seconds);

/* ---- Drawing ----
 *
 * `blend` runs from 0, the tick before, to 1, the last tick. Nothing here affects play. */

/* Moves the camera and the face on. Call it once for each picture. */
SW_API sw_status sw_game_animate(sw_game game, double seconds, double blend);

/* The player's own adjustments: radians to the left and downward, and a factor on the distance. */
SW_API sw_status sw_game_turn_camera(sw_game game, double yaw, double pitch, double zoom);

typedef struct sw_camera {
    uint32_t size;
    sw_vec3f eye;
    sw_vec3f target;
    float field_of_view; /* Degrees, from bottom to top. It is 0 in 2D. */
    sw_vec2 view_size;   /* In 2D, show at least this much round the target. */
    double yaw;          /* What the player means by forward, in radians to the left of -Z. */
} sw_camera;

SW_API sw_status sw_game_camera(sw_game game, sw_camera* camera);

/* Triangles, wound anticlockwise as seen from outside. */
typedef struct sw_skin {
    uint32_t size;
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t reserved;
    const sw_vec3f* positions;
    const sw_vec3f* normals;
    const uint32_t* indices;
} sw_skin;

/* A swarm's surface. The arrays last until the next call for any slime of that game. */
SW_API sw_status sw_slime_skin(sw_slime slime, double blend, sw_skin* skin);

/* A swarm's look and face. */
typedef struct sw_look {
    uint32_t size;
    uint32_t colour; /* 0xRRGGBB, in sRGB */
    float opacity;
    float gloss;
    float body_radius;
    sw_vec3f centre;
    sw_vec3f eyes[2];
    sw_vec3f gaze;
    float eye_radius;  /* It is 0 if the slime has no face. */
    float eye_closure; /* 0 is wide open, and 1 is shut. */
    sw_vec3f mouth;
    sw_vec3f mouth_normal;
    float mouth_opening; /* 0 is a smile, and 1 is a round gasp. */
    float jump_height;   /* Of a jump with the present charge. */
} sw_look;

SW_API sw_status sw_slime_look(sw_slime slime, double blend, sw_look* look);

/* A 2D slime, for a look of your own. */
typedef struct sw_outline {
    uint32_t size;
    uint32_t colour;
    sw_vec2 eyes[2];
    double eye_radius;
    uint32_t point_count;  /* It is 0 for a moment after a death. */
    bool is_flipped;       /* Gravity pulls upward. */
    const sw_vec2* points; /* Anticlockwise. They last until the next call for that game. */
} sw_outline;

SW_API sw_status sw_slime_outline(sw_slime slime, double blend, sw_outline* outline);

typedef struct sw_level_vertex {
    sw_vec3f position;
    sw_vec3f normal;
    sw_vec3f colour;  /* sRGB */
    float on_face[4]; /* On a flat face, the metres from a corner and then the face's size. */
    bool is_climbable;
} sw_level_vertex;

/* Its arrays last until the next call for that game. */
typedef struct sw_level_part {
    const char* id;       /* Of its object. */
    const void* vertices; /* Each begins with an sw_level_vertex. */
    const uint32_t* indices;
    uint32_t vertex_size;
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t mesh_id; /* A mesh keeps it for as long as it stays the same, so upload it once. */
    sw_vec3f offset;  /* Add it to each position. */
} sw_level_part;

/* What there is to draw of a 3D level. Your own colliders are yours to draw. */
SW_API sw_status sw_game_level_parts(sw_game game, sw_list* parts);

typedef struct sw_item {
    const char* id;
    const char* type; /* The key of an sw_item_type. */
    sw_vec3f centre;
    float radius;
    bool is_held;
} sw_item;

/* Those that lie in a 3D level, or float in the slime. */
SW_API sw_status sw_game_items(sw_game game, double blend, sw_list* items);

/* The HUD as JSON, with the names that hud.h, stage_hud.h or dungeon_hud.h gives its members. */
SW_API sw_status sw_game_hud(sw_game game, sw_list* json);

enum { SW_DRAWN_PATH = 0, SW_DRAWN_LABEL = 1, SW_DRAWN_SPRITE = 2 };
enum { SW_VERB_MOVE = 0, SW_VERB_LINE = 1, SW_VERB_CUBIC = 2, SW_VERB_CLOSE = 3 };
enum {
    SW_FILL_NONE = 0,
    SW_FILL_COLOUR = 1,
    SW_FILL_LINEAR = 2,
    SW_FILL_RADIAL = 3,
    SW_FILL_PATTERN = 4
};

typedef struct sw_stop {
    double at;
    sw_rgba colour;
} sw_stop; /* It never grows. */

/* One thing in a 2D picture, in pixels from its top left corner. Skip a kind that you do not know.
 * Its pointers last until the game's next drawing. drawing.h describes each member. */
typedef struct sw_drawn {
    int32_t kind;
    float opacity;
    sw_rgba colour; /* Of a plain fill, or of a label. */

    /* A path. Fill it by the nonzero rule, and then draw its line if that has a width. */
    const int32_t* verbs;
    const sw_vec2* points;
    const sw_stop* stops;
    uint32_t verb_count;
    uint32_t point_count;
    uint32_t stop_count;
    int32_t fill;
    sw_vec2 x_axis, y_axis, origin; /* Its transform. */
    sw_rgba pen_colour;
    float pen_width, pen_dash, pen_gap;

    /* The two ends of a gradient, or the corners of a sprite or of one tile of a pattern. */
    uint32_t sprite; /* For sw_game_sprite. */
    sw_vec2 from, to;

    /* A label, which is centred on `origin`. */
    const char* text;
    float height, angle;
    int32_t weight;
    bool has_plate;
    sw_vec2 room; /* If it is not 0, fit the text into it. */
    sw_rgba plate_fill, plate_edge;
} sw_drawn;

/* What a drawing is asked for. */
typedef struct sw_surface {
    uint32_t size;
    float pixel_ratio; /* The screen's own pixels to one of the drawing's. */
    sw_vec2 pixels;    /* Each from 1 to 16,384. */

    /* Where a dungeon's room may go, so that it keeps clear of your HUD. With no size, anywhere. */
    sw_vec2 room_corner, room_size;
} sw_surface;

static inline sw_surface sw_default_surface(void)
{
    const sw_surface surface = {sizeof(sw_surface), 1.0F, {1280.0, 720.0}, {0.0, 0.0}, {0.0, 0.0}};
    return surface;
}

/* A stage, a 2D world or a dungeon in the editor's look, from back to front. */
SW_API sw_status sw_game_drawing(sw_game game, const sw_surface* surface, double blend,
                                 sw_list* drawn);

/* A sprite of the last drawing. It never changes and keeps its number, so paint it only once. */
SW_API sw_status sw_game_sprite(sw_game game, uint32_t sprite, sw_vec2* pixels, sw_list* drawn);

/* One 2D slime alone, with its face, at `scale` pixels to a metre. The drawing's origin is at
 * `centre`, a place in the world. */
SW_API sw_status sw_slime_drawing(sw_slime slime, double scale, double blend, sw_vec2* centre,
                                  sw_list* drawn);

/* A square symbol for a dungeon's HUD: "coin", "mob", "goon", a room's type or a power-up's effect.
 * Any other name gives nothing. Its pointers last until the game's next symbol. */
SW_API sw_status sw_game_symbol(sw_game game, const char* name, double pixels, sw_list* drawn);

#ifdef __cplusplus
}
#endif

/* NOLINTEND */

#endif
