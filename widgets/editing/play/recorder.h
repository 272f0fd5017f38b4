#pragma once

#include "widgets/editing/document/document.h"

namespace slimewright {

/// Keeps the player's inputs, and stores them in the project as a replay.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// Opening another project drops what has been recorded.
    explicit Recorder(Document& document);

    /// From the first tick of what the replay is of. It has no inputs yet.
    void begin(Replay blank);

    /// Gives the input to play, which is rounded so that the stored one is the same.
    Input take(Input input);

    /// Stores what there is, as soon as the document is free.
    void end();

    /// The same at once, for a caller who is not in the midst of an edit.
    void endNow();

    [[nodiscard]] bool isRecording() const { return m_replay.has_value(); }

signals:
    void stored(const QString& name);

private:
    void store(Replay replay);
    [[nodiscard]] bool followRename(AssetKind kind, std::string& key) const;

    Document& m_document;
    std::optional<Replay> m_replay;
    std::map<AssetKind, std::vector<std::string>> m_keysAtBeginning;
};

} // namespace slimewright
