#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// Files problems against one record.
class Reporter {
public:
    Reporter(std::vector<Problem>& problems, const Project& project, Address address)
        : m_problems(problems)
        , m_project(project)
        , m_address(std::move(address))
    {
    }

    void report(Severity severity, const std::string& code, const std::string& key, Error details,
                const std::optional<glm::dvec2>& spot = {}) const
    {
        details.file = fileOf(m_project, m_address.kind, m_address.asset);
        details.place = key;
        if (!m_address.object.empty()) {
            details.place = titleAt(m_project, m_address) + (key.empty() ? "" : ", " + key);
        }
        m_problems.push_back({severity, code, m_address, key, std::move(details), spot});
    }

    /// The same for an object of this level. For one that a prefab has put there, it is the placed
    /// prefab.
    [[nodiscard]] Reporter about(const std::string& id) const
    {
        return {
            m_problems, m_project, {m_address.kind, m_address.asset, id.substr(0, id.find('/'))}};
    }

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Address& address() const { return m_address; }

private:
    std::vector<Problem>& m_problems;
    const Project& m_project;
    Address m_address;
};

} // namespace slimewright
