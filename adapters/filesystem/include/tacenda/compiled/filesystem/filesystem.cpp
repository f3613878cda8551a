#include <tacenda/filesystem/descriptor.ipp>
#include <tacenda/filesystem/folder.ipp>
#include <tacenda/filesystem/log_file.ipp>
