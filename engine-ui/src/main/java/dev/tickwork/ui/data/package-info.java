/** Tables of records, from spreadsheets and JSON. */
package dev.tickwork.ui.data;
