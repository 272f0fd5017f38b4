#include "app/cli/commands_command.h"

#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slimewright::cli {
namespace {

using Options = std::vector<const CLI::Option*>;

bool isRepeatable(const CLI::Option& option)
{
    return option.get_expected_max() > 1;
}

/// Such as "PROJECT", "NAME…", "--deep" or "--seed N".
std::string spellingOf(const CLI::Option& option)
{
    std::string spelling = option.get_name();
    if (!option.get_positional() && option.get_expected_max() > 0) {
        spelling += option.get_type_name().starts_with("UINT") ? " N" : " TEXT";
    }
    return isRepeatable(option) ? spelling + "…" : spelling;
}

std::string usageOf(const Options& options)
{
    std::string usage;
    bool hasOthers = false;
    for (const CLI::Option* option : options) {
        if (option->get_required()) {
            usage += fmt::format(" {}", spellingOf(*option));
        } else if (option->get_positional()) {
            usage += fmt::format(" [{}]", spellingOf(*option));
        } else {
            hasOthers = true;
        }
    }
    return hasOthers ? usage + " [OPTIONS]" : usage;
}

std::string tableOf(const Options& options)
{
    if (options.empty()) {
        return {};
    }
    std::string table = "\n| Argument | Default | Meaning |\n|---|---|---|\n";
    for (const CLI::Option* option : options) {
        const std::string value = option->get_default_str();
        const std::string ifOptional = value.empty() ? value : fmt::format("`{}`", value);
        table += fmt::format("| `{}` | {} | {} |\n", spellingOf(*option),
                             option->get_required() ? "Required" : ifOptional,
                             fmt::join(splitAt('|', option->get_description()), "\\|"));
    }
    return table;
}

Json jsonOf(const Options& options)
{
    Json list = Json::array();
    for (const CLI::Option* option : options) {
        list.push_back({{"name", option->get_name()},
                        {"required", option->get_required()},
                        {"repeatable", isRepeatable(*option)},
                        {"default", option->get_default_str()},
                        {"help", option->get_description()}});
    }
    return list;
}

class CommandsCommand final : public Command {
public:
    explicit CommandsCommand(const CLI::App& parser)
        : Command("commands", "Lists every command, with its arguments and their defaults")
        , m_parser(parser)
    {
    }

    std::vector<Argument> arguments() override { return {}; }

    /// The text is Markdown, and serves as the reference page.
    Report run() override
    {
        const Options shared = m_parser.get_options();
        Report report;
        report.text = fmt::format(
            "# Commands\n\nThis page is the output of `{0} commands`. [The command line](cli.md) "
            "has examples,\nand what each command gives with `--json`.\n\n"
            "    {0} [OPTIONS] COMMAND\n\n{1} {2}\n{3}\n"
            "`--help` and `--json` may also follow a command. An argument that ends in … may be "
            "repeated.\n",
            m_parser.get_name(), m_parser.get_description(), m_parser.get_footer(),
            tableOf(shared));
        report.json["options"] = jsonOf(shared);
        addCommandsOf(m_parser, "", report);
        return report;
    }

private:
    /// The prefix is the name of their family and a space, or else empty.
    void addCommandsOf(const CLI::App& family, const std::string& prefix, Report& report) const
    {
        const auto all = [](const CLI::App* /*command*/) { return true; };
        for (const CLI::App* command : family.get_subcommands(all)) {
            const std::string words = prefix + command->get_name();
            const Options own = command->get_options([this](const CLI::Option* option) {
                return m_parser.get_option_no_throw(option->get_name()) == nullptr;
            });
            const bool isFamily = !command->get_subcommands(all).empty();
            report.text +=
                fmt::format("\n{} {}\n\n{}.\n\n    {} {}{}\n{}", prefix.empty() ? "##" : "###",
                            words, command->get_description(), m_parser.get_name(), words,
                            isFamily ? " COMMAND" : usageOf(own), tableOf(own));
            report.json["commands"].push_back({{"name", words},
                                               {"help", command->get_description()},
                                               {"arguments", jsonOf(own)}});
            addCommandsOf(*command, words + " ", report);
        }
    }

    const CLI::App& m_parser;
};

} // namespace

std::unique_ptr<Command> makeCommandsCommand(const CLI::App& parser)
{
    return std::make_unique<CommandsCommand>(parser);
}

} // namespace slimewright::cli
