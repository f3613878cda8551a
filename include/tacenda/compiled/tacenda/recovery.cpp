#include <tacenda/backups.ipp>
#include <tacenda/doctor.ipp>
