#include <tacenda/jsonl/import.ipp>
#include <tacenda/jsonl/legacy.ipp>
