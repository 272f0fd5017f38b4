// The smallest game: loads an export, plays a stored replay, and prints its hash.

#include <slimewright/game_data.h>

#include <iostream>

namespace {

int fail(const slimewright::Error& error)
{
    std::cerr << error.message() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        return fail({.cause = "Usage: replay-hash EXPORT_FOLDER REPLAY"});
    }
    const auto data = slimewright::GameData::load(argv[1]);
    if (!data) {
        return fail(data.error());
    }
    const auto recording = data->replay(argv[2]);
    if (!recording) {
        return fail(recording.error());
    }
    auto game = data->start(recording->setup);
    if (!game) {
        return fail(game.error());
    }

    // A real game would step with the player's input, and draw game->skin().
    for (const slimewright::Input& input : recording->inputs) {
        game->step(input);
    }
    std::cout << "ticks " << game->ticks() << "\nhash " << game->hash() << '\n';
    return 0;
}
