#pragma once

#include "widgets/workspaces/lab/lab_panel.h"

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace slimewright {

class FieldEditor;
class ResultTable;

/// Chooses the scenario, its settings and the engine, and gives the trial's result.
class TrialPanel : public LabPanel {
public:
    explicit TrialPanel(LabStudio& lab);

private:
    struct SettingRow {
        const Field* field = nullptr;
        QWidget* widget = nullptr;
        FieldEditor* editor = nullptr;
        QToolButton* reset = nullptr;
    };

    void follow(const TrialSetup& setup) override;
    QLayout* makeChoosers();
    QWidget* makePreviewBar();
    SettingRow makeRow(const Field& field);
    void listScenarios();
    void showSettings(const TrialSetup& setup);

    QComboBox* m_scenario;
    QComboBox* m_engine;
    QVBoxLayout* m_settings;
    std::vector<SettingRow> m_rows;
    QLabel* m_previewed;
    QWidget* m_previewBar;
    ResultTable* m_results;
    std::optional<Body> m_body; ///< Whose engines are listed.
    std::vector<std::string> m_scenarioNames;
};

} // namespace slimewright
