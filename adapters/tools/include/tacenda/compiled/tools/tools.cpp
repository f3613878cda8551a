#include <tacenda/tools/dispatch.ipp>
#include <tacenda/tools/folder.ipp>
#include <tacenda/tools/mcp.ipp>
#include <tacenda/tools/memory.ipp>
