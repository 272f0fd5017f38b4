/* A game in C99 that does all that the interface offers, with each kind of slime, and checks what
 * it sees. It needs no files. Its last line is a hash of all its play, which is the same on every
 * platform. */
#include <slimewright/slimewright.h>
#include <stdio.h>
#include <stdlib.h>

static void expect(bool isTrue, const char* words, int line)
{
    if (!isTrue) {
        fprintf(stderr, "Line %d: %s\nThe last error: %s\n", line, words, sw_last_error());
        exit(1);
    }
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define MUST(call) EXPECT((call) == SW_OK)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static bool isNear(double number, double wanted, double slack)
{
    return number >= wanted - slack && number <= wanted + slack;
}

/* ---- An export, as if it were in the game's own archive ---- */

typedef struct Entry {
    const char* path;
    const char* text;
} Entry;

static Entry archive[] = {
    {"slimes/swarm.json", "{\"body\": \"swarm\", \"x-health\": 3}"},
    {"slimes/giant.json", "{\"body\": \"swarm\", \"swarm\": {\"count\": 128}}"},
    {"slimes/ring.json", "{\"body\": \"ring\"}"},
    {"slimes/contour.json", "{\"body\": \"contour\"}"},
    {"project.slimewright", "{\"formatVersion\": 2, \"name\": \"Tour\", \"startLevel\": \"yard\", "
                            "\"playerSlime\": \"swarm\"}"},
    {"levels/yard.json",
     "{\"objects\": [{\"id\": \"a\", \"kind\": \"start\"},"
     "{\"id\": \"b\", \"kind\": \"box\", \"position\": [0, -1, 0], \"size\": [20, 1, 20], "
     "\"x-sound\": \"gravel\"},"
     "{\"id\": \"c\", \"kind\": \"item\", \"item\": \"apple\", \"position\": [2, 0, 0]}]}"},
    {"tables/items.json",
     "{\"ownColumns\": [\"price\"], \"rows\": [{\"key\": \"apple\", \"price\": 4}]}"},
    {"dungeons/cave.json", "{}"},
    {"exported-files.txt",
     "project.slimewright\nslimes/swarm.json\nslimes/giant.json\nslimes/ring.json\n"
     "slimes/contour.json\nlevels/yard.json\ntables/items.json\ndungeons/cave.json\n"}};

static bool readEntry(void* context, const char* path, const void** bytes, size_t* count)
{
    const Entry* entries = context;
    for (size_t index = 0; index < COUNT_OF(archive); ++index) {
        if (strcmp(entries[index].path, path) == 0) {
            *bytes = entries[index].text;
            *count = strlen(entries[index].text);
            return true;
        }
    }
    return false;
}

static sw_data loadFromMemory(void)
{
    sw_file files[COUNT_OF(archive)];
    for (size_t index = 0; index < COUNT_OF(archive); ++index) {
        files[index] =
            (sw_file){archive[index].path, archive[index].text, strlen(archive[index].text)};
    }
    sw_data data;
    MUST(sw_data_load_files(files, COUNT_OF(files), &data));
    return data;
}

/* ---- Small steps ---- */

static sw_game_summary summaryOf(sw_game game)
{
    sw_game_summary summary = {.size = sizeof summary};
    MUST(sw_game_info(game, &summary));
    return summary;
}

static sw_slime_status statusOf(sw_slime slime)
{
    sw_slime_status status = {.size = sizeof status};
    MUST(sw_slime_get_status(slime, &status));
    return status;
}

/* Steps so many ticks, and gives how many events of that type there were. */
static int play(sw_game game, int ticks, double moveX, const char* type)
{
    int count = 0;
    sw_input input = sw_default_input();
    input.move_x = moveX;
    for (int tick = 0; tick < ticks; ++tick) {
        sw_event events[16];
        sw_list list = SW_LIST(events);
        MUST(sw_game_step(game, &input));
        MUST(sw_game_events(game, &list));
        for (uint32_t index = 0; index < list.count; ++index) {
            count += strcmp(events[index].type, type) == 0;
        }
    }
    return count;
}

static void finish(sw_game game, uint64_t* hash)
{
    *hash = *hash * 31 + strtoull(summaryOf(game).hash, NULL, 16);
    MUST(sw_game_destroy(game));
    EXPECT(sw_game_destroy(game) == SW_ERROR_HANDLE);
}

static void rollBack(sw_game game)
{
    sw_snapshot snapshot;
    MUST(sw_snapshot_create(&snapshot));
    MUST(sw_game_snapshot(game, snapshot));
    play(game, 8, 1.0, "");
    const sw_game_summary first = summaryOf(game);
    play(game, 30, -1.0, "");
    MUST(sw_game_restore(game, snapshot));
    play(game, 8, 1.0, "");
    EXPECT(strcmp(summaryOf(game).hash, first.hash) == 0);
    MUST(sw_snapshot_destroy(snapshot));
}

/* Gives how many points its paths have, with those of its sprites. */
static uint32_t paint(sw_game game, uint32_t sprite)
{
    const sw_surface surface = sw_default_surface();
    sw_vec2 pixels;
    sw_list list = {NULL, sizeof(sw_drawn), 0, 0};
    MUST(sprite ? sw_game_sprite(game, sprite, &pixels, &list)
                : sw_game_drawing(game, &surface, 0.5, &list));
    sw_drawn* drawn = list.items = calloc(list.count + 1, sizeof(sw_drawn));
    list.capacity = list.count;
    MUST(sprite ? sw_game_sprite(game, sprite, &pixels, &list)
                : sw_game_drawing(game, &surface, 0.5, &list));
    uint32_t points = 0;
    for (uint32_t index = 0; index < list.count; ++index) {
        for (uint32_t point = 0; point < drawn[index].point_count; ++point) {
            points += isNear(drawn[index].points[point].x, 0.0, 1e9);
        }
        points += drawn[index].sprite ? paint(game, drawn[index].sprite) : 0;
    }
    free(drawn);
    return points;
}

/* ---- A world of the game's own ---- */

/* A slab of 8 m by 1 m, whose top is at that height. */
static sw_collider addSlab(sw_game game, double x, double top, sw_pose* pose)
{
    static const sw_vec3 corners[] = {{-4, -0.5, 0}, {4, -0.5, 0}, {4, 0.5, 0}, {-4, 0.5, 0}};
    sw_collider_def def = sw_default_collider_def();
    def.shape = summaryOf(game).mode == SW_MODE_STAGE ? SW_SHAPE_POLYGON : SW_SHAPE_BOX;
    def.box_size = (sw_vec3){8, 1, 8};
    def.points = corners;
    def.point_count = COUNT_OF(corners);
    def.pose.position = (sw_vec3){x, top - 0.5, 0};
    def.user_data = 42;
    *pose = def.pose;
    sw_collider slab;
    MUST(sw_collider_add(game, &def, &slab));
    return slab;
}

static void landOnEachShape(sw_game game, int firstShape, int lastShape)
{
    static const sw_vec3 points[] = {{-3, 2, -3}, {-3, 2, 3}, {3, 2, 3}, {3, 2, -3}, {0, 0, 0}};
    static const sw_vec3 triangle[] = {{-3, 2, 0}, {0, 0, 0}, {3, 2, 0}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    static const float heights[] = {2, 2, 2, 2};
    for (int shape = firstShape; shape <= lastShape; ++shape) {
        sw_collider_def def = sw_default_collider_def();
        def.shape = shape;
        def.pose.position.x = 100;
        def.box_size = (sw_vec3){4, 4, 4};
        def.radius = 2;
        def.height = 4;
        def.points = shape == SW_SHAPE_POLYGON ? triangle : points;
        def.point_count = shape == SW_SHAPE_POLYGON ? COUNT_OF(triangle) : COUNT_OF(points);
        def.indices = indices;
        def.index_count = COUNT_OF(indices);
        def.heights = heights;
        def.columns = def.rows = 2;
        sw_collider collider;
        MUST(sw_collider_add(game, &def, &collider));
        MUST(sw_slime_teleport(sw_first_slime(game), &(sw_vec3){100, 3, 0}));
        EXPECT(play(game, 45, 0.0, "land") == 1);
        EXPECT(isNear(statusOf(sw_first_slime(game)).position.y, 2.0, 0.15));
        MUST(sw_collider_remove(collider));
        EXPECT(sw_collider_remove(collider) == SW_ERROR_HANDLE);
    }
}

static void climbAndCling(sw_game game)
{
    const sw_slime slime = sw_first_slime(game);
    static const sw_vec3 corners[] = {{-0.5, -10, 0}, {0.5, -10, 0}, {0.5, 10, 0}, {-0.5, 10, 0}};
    const bool isFlat = summaryOf(game).mode == SW_MODE_STAGE;
    sw_collider_def wall = sw_default_collider_def();
    wall.shape = isFlat ? SW_SHAPE_POLYGON : SW_SHAPE_BOX;
    wall.box_size = (sw_vec3){1, 20, 4};
    wall.points = corners;
    wall.point_count = COUNT_OF(corners);
    wall.pose.position.x = 201;
    wall.is_climbable = true;
    MUST(sw_collider_add(game, &wall, NULL));
    MUST(sw_slime_teleport(slime, &(sw_vec3){isFlat ? 199.85 : 200.3, 0, 0}));
    EXPECT(play(game, 60, 1.0, "attach") == 1 && statusOf(slime).position.y > 0.5);

    static const sw_vec3 rail[] = {{300, 0, 0}, {302, 1, 0}, {304, 1, 0}};
    for (uint32_t points = 1; points <= 3; points += 2) {
        sw_hold_def def = sw_default_hold_def();
        def.points = rail;
        def.point_count = points;
        sw_hold hold;
        MUST(sw_hold_add(game, &def, &hold));
        MUST(sw_slime_teleport(slime, &(sw_vec3){300, 1, 0}));
        EXPECT(play(game, 60, 0.0, "attach") == 1 && statusOf(slime).state == SW_STATE_ATTACHED);
        MUST(sw_hold_move(hold, &(sw_vec3){300, 2, 0}));
        play(game, 1, 0.0, "");
        EXPECT(statusOf(slime).position.y > 1.3);
        MUST(sw_hold_remove(hold));
    }
}

static void tourOwnWorld(sw_data data, const char* body, uint64_t* hash)
{
    sw_game_def def = sw_default_game_def();
    def.is_own_world = true;
    def.slime = body;
    sw_game game;
    MUST(sw_game_start(data, &def, &game));
    const bool isFlat = summaryOf(game).mode == SW_MODE_STAGE;
    const sw_slime slime = sw_first_slime(game);

    /* It rides a platform that moves and turns. */
    sw_pose pose;
    const sw_collider platform = addSlab(game, 0, 0, &pose);
    for (int tick = 0; tick < 120; ++tick) {
        pose.position.x += 0.025;
        pose.rotation.z = 0.0001 * tick;
        MUST(sw_collider_move(platform, &pose));
        play(game, 1, 0.0, "");
    }
    EXPECT(isNear(statusOf(slime).position.x, 3.0, 0.3));
    sw_contact contacts[128];
    sw_list list = SW_LIST(contacts);
    MUST(sw_slime_contacts(slime, &list));
    EXPECT(list.count > 0 && contacts[0].collider.id == platform.id && contacts[0].user_data == 42);
    sw_sphere spheres[256];
    list = (sw_list)SW_LIST(spheres);
    MUST(sw_slime_spheres(slime, &list));
    EXPECT(list.count >= 16 && isNear(spheres[0].position.x, 3.0, 1.0));
    list.capacity = 2;
    EXPECT(sw_slime_spheres(slime, &list) == SW_ERROR_SHORT_BUFFER && list.count >= 16);

    /* It is thrown and retuned. */
    MUST(sw_slime_apply_impulse(slime, &(sw_vec3){0, 5.0 * statusOf(slime).mass, 0}));
    EXPECT(play(game, 120, 0.0, "land") >= 1);
    MUST(sw_slime_set_velocity(slime, &(sw_vec3){-2, 3, 0}));
    EXPECT(isNear(statusOf(slime).velocity.x, -2.0, 1e-6));
    double gravity = 0.0;
    char colour[16];
    list = (sw_list)SW_LIST(colour);
    MUST(sw_slime_set_number(slime, "world.gravity", 12.0));
    MUST(sw_slime_set_text(slime, "look.colour", "#ff8800"));
    MUST(sw_slime_get_text(slime, "look.colour", &list));
    EXPECT(strcmp(colour, "#ff8800") == 0);
    EXPECT(sw_slime_set_number(slime, "no.such.key", 1.0) == SW_ERROR_NAME);
    MUST(sw_slime_blend_to(slime, isFlat ? body : "giant", 0.5));
    play(game, 90, 0.0, "");
    MUST(sw_slime_get_number(slime, "world.gravity", &gravity));
    EXPECT(gravity != 12.0);

    /* Another slime walks into it, and stays on its own side. */
    sw_slime_def second = sw_default_slime_def();
    second.position = (sw_vec3){6.0, 0.2, 0};
    sw_slime other;
    MUST(sw_slime_add(game, &second, &other));
    sw_input left = sw_default_input();
    left.move_x = -1.0;
    MUST(sw_slime_set_input(other, &left));
    play(game, 90, 0.0, "");
    EXPECT(isNear(statusOf(other).position.x - statusOf(slime).position.x, 1.1, 0.3));
    rollBack(game);

    MUST(sw_game_animate(game, 0.016, 0.5));
    if (isFlat) {
        sw_outline outline = {.size = sizeof outline};
        MUST(sw_slime_outline(other, 0.5, &outline));
        EXPECT(outline.point_count > 8 &&
               isNear(outline.points[0].x, statusOf(other).centre.x, 1.0));
        EXPECT(paint(game, 0) > 100);
    }
    MUST(sw_slime_remove(other));

    /* A press comes down on it. */
    int crushes = 0;
    const sw_collider press = addSlab(game, 3, 4, &pose);
    while (pose.position.y > 0.4) {
        pose.position.y -= 0.05;
        MUST(sw_collider_move(press, &pose));
        crushes += play(game, 1, 0.0, "crushed");
    }
    EXPECT(crushes > 0);
    pose.position.y = 50.0;
    MUST(sw_collider_place(press, &pose));

    landOnEachShape(game, isFlat ? SW_SHAPE_CIRCLE : SW_SHAPE_BOX,
                    isFlat ? SW_SHAPE_POLYGON : SW_SHAPE_HEIGHTFIELD);
    climbAndCling(game);
    finish(game, hash);
}

/* ---- One of the project's levels ---- */

static void readOwnKeys(sw_data data)
{
    sw_custom_value values[4];
    sw_object objects[8];
    const char* rows[4];
    sw_list list = SW_LIST(values);
    MUST(sw_data_custom_values(data, "slime", "swarm", NULL, &list));
    EXPECT(list.count == 1 && strcmp(values[0].key, "x-health") == 0 && values[0].number == 3.0);
    MUST(sw_data_objects(data, "yard", &(sw_list)SW_LIST(objects)));
    MUST(sw_data_custom_values(data, "level", "yard", objects[1].id, &list));
    EXPECT(list.count == 1 && strcmp(values[0].text, "gravel") == 0);
    MUST(sw_data_rows(data, "items", &(sw_list)SW_LIST(rows)));
    MUST(sw_data_custom_values(data, "table", "items", rows[0], &list));
    EXPECT(list.count == 1 && values[0].is_number && values[0].number == 4.0);
}

static void drawLevel(sw_game game)
{
    MUST(sw_game_turn_camera(game, 0.1, 0.0, 1.0));
    MUST(sw_game_animate(game, 0.016, 0.5));
    sw_camera camera = {.size = sizeof camera};
    MUST(sw_game_camera(game, &camera));
    EXPECT(camera.eye.y > camera.target.y && camera.field_of_view > 0.0F);

    sw_level_part parts[8];
    sw_list list = SW_LIST(parts);
    MUST(sw_game_level_parts(game, &list));
    EXPECT(list.count == 1 && parts[0].index_count == 36);
    const size_t last = parts[0].indices[35];
    const sw_level_vertex* corner =
        (const void*)((const char*)parts[0].vertices + last * parts[0].vertex_size);
    EXPECT(corner->position.x == 10.0F || corner->position.x == -10.0F);

    sw_skin skin = {.size = sizeof skin};
    sw_look look = {.size = sizeof look};
    MUST(sw_slime_skin(sw_first_slime(game), 0.5, &skin));
    MUST(sw_slime_look(sw_first_slime(game), 0.5, &look));
    EXPECT(skin.index_count > 300 && isNear(skin.positions[skin.indices[0]].x, look.centre.x, 1.5));
    EXPECT(look.eye_radius > 0.0F && isNear(look.eyes[0].x, look.centre.x, 1.0));

    sw_item items[4];
    char hud[4096];
    MUST(sw_game_items(game, 0.5, &(sw_list)SW_LIST(items)));
    MUST(sw_game_hud(game, &(sw_list)SW_LIST(hud)));
    EXPECT(items[0].is_held && strcmp(items[0].type, "apple") == 0 && strstr(hud, "\"count\":1"));
}

/* A program from a later release has longer structs, and the library keeps to its own part. */
static void useLongerStructs(sw_game game)
{
    struct {
        sw_slime_status known;
        double later;
    } status = {{.size = sizeof status}, 7.0};
    MUST(sw_slime_get_status(sw_first_slime(game), &status.known));
    EXPECT(status.known.mass > 0.0 && status.known.size == sizeof status && status.later == 7.0);

    struct {
        sw_sphere known;
        double later;
    } spheres[64] = {{.later = 7.0}};
    MUST(sw_slime_spheres(sw_first_slime(game), &(sw_list)SW_LIST(spheres)));
    EXPECT(spheres[0].later == 7.0 && spheres[63].known.radius == spheres[0].known.radius);

    status.known.size = 0;
    EXPECT(sw_slime_get_status(sw_first_slime(game), &status.known) == SW_ERROR_ARGUMENT);
    EXPECT(strstr(sw_last_error(), "sizeof") != NULL);
}

static void tourLevel(sw_data data, uint64_t* hash)
{
    sw_game_def def = sw_default_game_def();
    sw_game game;
    MUST(sw_game_start(data, &def, &game));
    sw_pose pose;
    addSlab(game, 8, 0.9, &pose);
    EXPECT(play(game, 120, 1.0, "pickUp") == 1);
    EXPECT(isNear(statusOf(sw_first_slime(game)).position.x, 3.9, 0.1));
    rollBack(game);
    drawLevel(game);
    useLongerStructs(game);

    archive[0].text = "{\"body\": \"swarm\", \"move\": {\"walkSpeed\": 1}}";
    const sw_data changed = loadFromMemory();
    MUST(sw_game_reload(game, changed));
    MUST(sw_data_destroy(changed));
    play(game, 60, -1.0, "");
    EXPECT(isNear(statusOf(sw_first_slime(game)).velocity.x, -1.0, 1e-6));

    char saved[4096];
    MUST(sw_game_save(game, &(sw_list)SW_LIST(saved)));
    finish(game, hash);
    def.saved = saved;
    MUST(sw_game_start(data, &def, &game));
    drawLevel(game);
    finish(game, hash);
}

static void tourDungeon(sw_data data, uint64_t* hash)
{
    sw_game_def def = sw_default_game_def();
    def.dungeon = "cave";
    sw_game game;
    MUST(sw_game_start(data, &def, &game));
    rollBack(game);
    EXPECT(paint(game, 0) > 100);
    EXPECT(sw_slime_teleport(sw_first_slime(game), &def.start) == SW_ERROR_UNSUPPORTED);
    finish(game, hash);
}

int main(void)
{
    uint64_t hash = 0;
    sw_data data;
    MUST(sw_data_load_with(readEntry, archive, &data));
    readOwnKeys(data);
    tourOwnWorld(data, "swarm", &hash);
    tourOwnWorld(data, "ring", &hash);
    tourOwnWorld(data, "contour", &hash);
    tourLevel(data, &hash);
    tourDungeon(data, &hash);
    MUST(sw_data_destroy(data));
    printf("%08lx%08lx\n", (unsigned long)(hash >> 32), (unsigned long)(hash & 0xFFFFFFFFU));
    return 0;
}
