#pragma once

// The functions of ERFA that the engines call; link skybeam::erfa. conda-forge has its C library only within Starlink's
// AST, which prefixes its names and installs no header for it.
extern "C" {
int astEraEpv00(double date1, double date2, double heliocentric[2][3], double barycentric[2][3]);
int astEraPlan94(double date1, double date2, int planet, double heliocentric[2][3]);
void astEraC2t00b(double tt1, double tt2, double ut1, double ut2, double poleX, double poleY, double matrix[3][3]);
void astEraPmat06(double date1, double date2, double matrix[3][3]);
void astEraPnm80(double date1, double date2, double matrix[3][3]);
double astEraGst94(double ut1, double ut2);
double astEraObl06(double date1, double date2);
double astEraFad03(double centuries);
double astEraFalp03(double centuries);
double astEraFal03(double centuries);
double astEraFaf03(double centuries);
double astEraFaom03(double centuries);
double astEraFave03(double centuries);
double astEraFae03(double centuries);
}
