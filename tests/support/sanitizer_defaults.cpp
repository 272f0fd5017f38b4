// The sanitizers' settings are linked into each program, since tests start programs with no
// environment. A find aborts, because the usual status of 1 could pass for a refusal of bad input.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): The runtime names them.
extern "C" {

const char* __asan_default_options()
{
    return "abort_on_error=1";
}

const char* __ubsan_default_options()
{
    return "abort_on_error=1:print_stacktrace=1";
}

/// What Qt 3D, D-Bus and Fontconfig never free of their own, and glibc's copy of LOCPATH.
const char* __lsan_default_suppressions()
{
    return "leak:Qt3DRender::Render::NodeManagers\n"
           "leak:Qt3DCore::QDownloadHelperService\n"
           "leak:Qt3DCore::QBackendNode::QBackendNode\n"
           "leak:libopenglrenderer\n"
           "leak:libdbus-1\n"
           "leak:libfontconfig\n"
           "leak:argz_add_sep\n";
}

const char* __lsan_default_options()
{
    return "print_suppressions=0";
}

/// Libraries stay loaded, or all that the OpenGL driver holds would seem to have leaked.
int dlclose(void* /*library*/)
{
    return 0;
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
