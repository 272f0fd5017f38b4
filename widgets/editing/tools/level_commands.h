#pragma once

#include "model/edit/scatter.h"
#include "widgets/editing/document/document.h"
#include "widgets/editing/tools/tool_settings.h"

namespace slimewright {

/// The commands on the selected objects, as actions that are enabled when they apply.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    /// The window is the parent of dialogs.
    LevelCommands(Document& document, QWidget* window);

    /// Cut, copy, paste and the like. Duplicate and Delete also take an asset.
    [[nodiscard]] const QList<QAction*>& editing() const { return m_editing; }

    /// Group, hide, lock and the like.
    [[nodiscard]] const QList<QAction*>& arranging() const { return m_arranging; }

    /// Those for one kind of object alone, such as reversing a spline.
    [[nodiscard]] const QList<QAction*>& special() const { return m_special; }

    [[nodiscard]] QAction* importMeshAction() const { return m_importMesh; }

    /// Paste and Select All apply only while the level is being edited.
    void setLevelEdited(bool isEdited);

    /// Where an imported mesh is put.
    std::function<glm::dvec3()> focusOfView = [] { return glm::dvec3(0.0); };

    /// What a hint camera is set from, and how the view is set from one.
    std::function<CameraPose()> poseOfView = [] { return CameraPose(); };
    std::function<void(const LevelObject&)> lookThrough = [](const LevelObject&) {};

signals:
    /// The selection is an asset, which is not this class's to handle.
    void assetDuplicateWanted();
    void assetDeleteWanted();

private:
    using Test = std::function<bool()>;

    QAction* add(const QString& icon, const QString& text, const QKeySequence& shortcut,
                 const Test& applies, const std::function<void()>& command);
    void addEditing();
    void addArranging();
    void addSplineCommands();
    void addHandleCommands();
    void addItemCommands();
    void refresh();

    [[nodiscard]] std::string level() const { return m_document.current(AssetKind::Level); }
    [[nodiscard]] std::vector<LevelObject> selection(bool withTheirContents) const;
    [[nodiscard]] bool isIn3dLevel() const;
    void remove();
    void removeUnlocked(const QString& description);
    void setFlag(const QString& description, const std::string& key, bool LevelObject::* flag);
    void splitSpline();
    void joinSplines();
    void scatter();
    void aimHintCamera();

    Document& m_document;
    QWidget* m_window;
    std::vector<std::pair<QAction*, Test>> m_tests;
    QList<QAction*> m_editing;
    QList<QAction*> m_arranging;
    QList<QAction*> m_special;
    QAction* m_importMesh = nullptr;
    Scattering m_scattering;
    bool m_isLevelEdited = true;
};

} // namespace slimewright
